package puzzle

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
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

// Past is one reading of a player's history at a game's puzzles. It serves all that beginning a puzzle needs to know.
type Past struct {
	game     game.Game
	source   history.Source
	progress history.Progress
	readErr  error
}

// ReadPast never fails, since puzzles can be played without a history. The save that follows reports one that cannot be read.
func ReadPast(source history.Source, g game.Game) Past {
	progress, err := Progress(source, g)
	return Past{game: g, source: source, progress: progress, readErr: err}
}

// Recorded returns what the history holds of the puzzle on a table, and reports whether it holds anything.
func (p Past) Recorded(t *record.Table) (history.Attempt, bool) {
	if number := t.Puzzle().Number; number > 0 {
		attempt, found := p.progress.Numbered[number]
		return attempt, found
	}
	for _, attempt := range p.progress.Mistakes {
		if attempt.Start == t.Record().StartIdentity() {
			return attempt, true
		}
	}
	return history.Attempt{}, false
}

// Resume returns the unfinished try at a puzzle, or else the fresh table itself.
func (p Past) Resume(fresh *record.Table) *record.Table {
	id, found := p.progress.Unfinished(fresh.Record())
	if !found {
		return fresh
	}
	t, err := p.source.Load(id)
	if err != nil {
		return fresh
	}
	return t
}
