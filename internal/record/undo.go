package record

import (
	"slices"

	"github.com/patience/patience/internal/game"
)

// maxDropped bounds the replaced moves that a record remembers. Forgetting
// the oldest is safe: at worst an import keeps two games where one would do.
const maxDropped = 2000

// CanUndo reports whether there is a move or a restart to take back.
func (t *Table) CanUndo() bool { return t.played > t.record.Puzzle.After || t.record.Restarted > 0 }

// CanRedo reports whether there is an undone move to play again.
func (t *Table) CanRedo() bool { return t.played < len(t.steps) }

// Undo takes back the last move, or the restart that has just been made.
func (t *Table) Undo() bool {
	if t.record.Restarted > 0 {
		t.played = t.record.Restarted
		t.record.Restarted = 0
		t.record.Plan = nil
		return true
	}
	return t.GoTo(t.played - 1)
}

// Redo plays the last undone move again.
func (t *Table) Redo() bool { return t.GoTo(t.played + 1) }

// Restart goes back to the deal, or to the puzzle's start. Until another move is made, Undo takes the restart back.
func (t *Table) Restart() {
	if first := t.record.Puzzle.After; t.played > first {
		t.record.Restarted = t.played
		t.record.Plan = nil
		t.played = first
	}
}

// GoTo undoes or redoes until that many moves stand played, or reports false if there are not so many.
func (t *Table) GoTo(moves int) bool {
	if moves < t.record.Puzzle.After || moves > len(t.steps) {
		return false
	}
	if moves < t.played {
		t.chargeForSeeing(t.steps[moves:t.played])
		t.played, t.record.Plan = moves, nil
	}
	for t.played < moves {
		t.settleRestart()
		t.advance()
	}
	return true
}

// settleRestart counts a restart as help only once play goes on from it, so that a slip costs nothing.
func (t *Table) settleRestart() {
	if t.record.Restarted > t.played {
		t.chargeForSeeing(t.steps[t.played:t.record.Restarted])
	}
	t.record.Restarted = 0
}

// UndoIsHelp reports whether Undo would go back past a card that had been hidden.
func (t *Table) UndoIsHelp() bool { return t.isHelp(t.steps[max(t.played-1, 0):t.played]) }

// RestartIsHelp reports whether to play on from the restart just made would count as help.
func (t *Table) RestartIsHelp() bool { return t.isHelp(t.steps[:t.record.Restarted]) }

func (t *Table) isHelp(takenBack []game.Step) bool {
	return !t.record.Puzzle.Is() && slices.ContainsFunc(takenBack, func(s game.Step) bool { return s.Reveals })
}

func (t *Table) chargeForSeeing(takenBack []game.Step) {
	if t.isHelp(takenBack) {
		t.UseHelp(HelpUndo)
	}
}

func (t *Table) dropUndone() {
	if !t.CanRedo() {
		return
	}
	t.noteDropped(Branch{t.played, movesOf(t.steps[t.played:])})
	t.steps = t.steps[:t.played]
}

func (t *Table) noteDropped(branch Branch) {
	dropped := append(slices.Clip(t.record.Dropped), branch)
	first := len(dropped)
	for kept := 0; first > 0 && kept+len(dropped[first-1].Moves) <= maxDropped; first-- {
		kept += len(dropped[first-1].Moves)
	}
	t.record.Dropped = dropped[first:]
}
