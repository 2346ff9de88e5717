package solver

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// Ending is a way to play a tableau until no card can move.
type Ending struct {
	Moves  []gaps.Move
	InRuns int  // the cards in runs after them
	Proved bool // no line brings more cards into runs
}

// LongestRuns searches for the card moves that bring the most cards into runs, which is the best
// that can be made of a lost tableau. At a limit it returns the best so far. It uses one thread.
func (s *Solver) LongestRuns(ctx context.Context, t gaps.Tableau, limits search.Limits) Ending {
	if t.Ranks() == 0 {
		return Ending{} // the zero value is no game
	}
	m := meter.Start(ctx, limits)
	moves, proved := s.engine.LongestRuns(&m, t)
	end, err := t.Imagine(0).Replay(moves)
	if err != nil {
		panic("solver: the line to the longest runs does not replay: " + err.Error())
	}
	ending := Ending{Moves: moves, Proved: proved}
	for _, run := range end.Runs() {
		ending.InRuns += run
	}
	return ending
}
