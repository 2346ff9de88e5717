// Package puzzle chooses the puzzle that a player asks for, judges each move in it, and says how it stands.
package puzzle

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/deal"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

func catalogue(g game.Game) history.Catalogue {
	puzzles := g.Puzzles()
	c := history.Catalogue{Levels: make([]int, puzzles.Count()), Course: puzzles.Course(), Method: puzzles.MethodCourse()}
	for i := range c.Levels {
		c.Levels[i] = puzzles.Level(i + 1)
	}
	return c
}

// Progress can be used even with an error, so that puzzles can be played when the history cannot be read.
func Progress(source history.Source, g game.Game) (history.Progress, error) {
	return history.ReadProgress(source, g.About().Name, catalogue(g))
}

// Choose begins the puzzle of a game that a Puzzle command asks for. The table is nil if none is open.
func Choose(source history.Source, g game.Game, onTable *record.Table, c protocol.Command) (*record.Table, error) {
	switch strings.ToLower(c.Name) {
	case protocol.NextPuzzle, "":
		return games.BeginPuzzle(g, nextNumber(source, g, onTable, c.At))
	case protocol.DayPuzzle:
		return games.BeginPuzzle(g, catalogue(g).OfTheDay(c.Today()))
	case protocol.MethodPuzzle:
		progress, _ := Progress(source, g) // The save that follows reports a history that fails.
		return games.BeginPuzzle(g, progress.NextOfMethod())
	case protocol.OwnMistake:
		if c.At > 0 && onTable != nil && c.At <= onTable.MoveCount() {
			return onTable.Mistake(c.At), nil
		}
		return nextMistake(source, g, onTable)
	}
	number, err := strconv.Atoi(deal.BareNumber(c.Name))
	if err != nil {
		return nil, errors.New(words.PuzzleUnknown(c.Name, g.Puzzles().Count(), protocol.PuzzleNames()))
	}
	return games.BeginPuzzle(g, number)
}

func nextNumber(source history.Source, g game.Game, onTable *record.Table, level int) int {
	progress, _ := Progress(source, g) // The save that follows reports a history that fails.
	after := 0
	if onTable != nil && onTable.Game() == g {
		after = onTable.Puzzle().Number
	}
	if 1 <= level && level <= record.MaxLevel {
		return progress.NextAt(level, after)
	}
	return progress.Next(after)
}

// nextMistake passes over the one on the table, so that asking again goes through them all.
func nextMistake(source history.Source, g game.Game, onTable *record.Table) (*record.Table, error) {
	progress, err := Progress(source, g)
	if err != nil {
		return nil, err
	}
	mistakes := progress.Mistakes
	current := slices.IndexFunc(mistakes, func(a history.Attempt) bool {
		return onTable != nil && a.Start == onTable.Record().StartIdentity()
	})
	for _, other := range slices.Concat(mistakes[current+1:], mistakes[:max(current, 0)]) {
		if !other.Solved {
			return source.Load(other.First.ID)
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

// Recorded returns what the history holds of the puzzle on a table, and reports whether it holds anything.
func Recorded(source history.Source, t *record.Table) (history.Attempt, bool) {
	progress, _ := Progress(source, t.Game()) // A history that fails holds nothing.
	if number := t.Puzzle().Number; number > 0 {
		attempt, found := progress.Numbered[number]
		return attempt, found
	}
	for _, attempt := range progress.Mistakes {
		if attempt.Start == t.Record().StartIdentity() {
			return attempt, true
		}
	}
	return history.Attempt{}, false
}
