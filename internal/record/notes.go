package record

import (
	"slices"

	"github.com/patience/patience/internal/game"
)

// HelpShared marks a game whose first moves came from a link or a file.
const HelpShared Help = "shared"

// Notes returns the record without its moves, which costs the same however long the game is.
func (t *Table) Notes() Record { return t.record }

// Used reports whether the player has had that kind of help.
func (t *Table) Used(kind Help) bool { return slices.Contains(t.record.Help, kind) }

// UndoIsHelp reports whether Undo would go back past a card that had been hidden.
func (t *Table) UndoIsHelp() bool {
	return !t.record.Puzzle.Is() && t.played > 0 && t.steps[t.played-1].Reveals
}

// RestartIsHelp reports whether to play on from the restart just made would count as help.
func (t *Table) RestartIsHelp() bool {
	return !t.record.Puzzle.Is() && slices.ContainsFunc(t.steps[:t.record.Restarted], func(s game.Step) bool { return s.Reveals })
}

// PositionAt returns the position after so many moves, which may be ones that Redo would play.
func (t *Table) PositionAt(moves int) game.Position { return t.positionAt(moves) }
