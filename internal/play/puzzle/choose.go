// Package puzzle chooses the puzzle that a player asks for, judges each move in it, and says how it stands.
package puzzle

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/deal"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Choose begins the puzzle that a Puzzle command asks for. The table is nil if none is open.
func (p Past) Choose(onTable *record.Table, c protocol.Command) (*record.Table, error) {
	g := p.game
	switch strings.ToLower(c.Name) {
	case protocol.NextPuzzle, "":
		return games.BeginPuzzle(g, p.nextNumber(onTable, c.At))
	case protocol.DayPuzzle:
		return games.BeginPuzzle(g, p.progress.OfTheDay(c.Today()))
	case protocol.MethodPuzzle:
		return games.BeginPuzzle(g, p.progress.NextOfMethod())
	case protocol.OwnMistake:
		if c.At > 0 && onTable != nil && c.At <= onTable.MoveCount() {
			return onTable.Mistake(c.At), nil
		}
		return p.nextMistake(onTable)
	}
	number, err := strconv.Atoi(deal.BareNumber(c.Name))
	if err != nil {
		return nil, errors.New(words.PuzzleUnknown(c.Name, g.Puzzles().Count(), protocol.PuzzleNames()))
	}
	return games.BeginPuzzle(g, number)
}

func (p Past) nextNumber(onTable *record.Table, level int) int {
	after := 0
	if onTable != nil && onTable.Game() == p.game {
		after = onTable.Puzzle().Number
	}
	if 1 <= level && level <= record.MaxLevel {
		return p.progress.NextAt(level, after)
	}
	return p.progress.Next(after)
}

// nextMistake passes over the one on the table, so that asking again goes through them all.
func (p Past) nextMistake(onTable *record.Table) (*record.Table, error) {
	if p.readErr != nil {
		return nil, p.readErr
	}
	mistakes := p.progress.Mistakes
	current := slices.IndexFunc(mistakes, func(a history.Attempt) bool {
		return onTable != nil && a.Start == onTable.Record().StartIdentity()
	})
	for _, other := range slices.Concat(mistakes[current+1:], mistakes[:max(current, 0)]) {
		if !other.Solved {
			return p.source.Load(other.First.ID)
		}
	}
	switch {
	case current >= 0 && !mistakes[current].Solved:
		return nil, errors.New(words.PuzzleOnlyMistake)
	case len(mistakes) > 0:
		return nil, errors.New(words.PuzzleAllPutRight)
	}
	return nil, errors.New(words.PuzzleNoMistakeFound)
}
