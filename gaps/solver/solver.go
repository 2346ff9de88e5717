// Package solver decides whether a game of Gaps can be won. It sees every card.
package solver

import (
	"context"
	"fmt"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/packed"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// Solver keeps its memory from one search to the next. The zero value is ready
// to use, by one goroutine at a time.
//
// A win passes no position twice and has no move that can be left out, but it need not be the shortest.
type Solver struct {
	engine packed.Engine
}

// Solve searches the whole game, and sees what each redeal would bring. It
// gives up to half its limits to a win without a redeal before it looks for
// another. Unwinnable covers every redeal that can be reached.
func (s *Solver) Solve(ctx context.Context, p gaps.Position, limits search.Limits) search.Result[gaps.Move] {
	if p.RedealsLeft() == 0 {
		return s.SolveTableau(ctx, p.Tableau, limits)
	}
	m := meter.Start(ctx, limits)
	won, moves := s.solveWithRedeals(&m, p)
	return conclude(&m, p, won, moves)
}

// SolveTableau searches for a win without a redeal, so it uses nothing that a player cannot see.
func (s *Solver) SolveTableau(ctx context.Context, t gaps.Tableau, limits search.Limits) search.Result[gaps.Move] {
	if t.Ranks() == 0 {
		return search.Result[gaps.Move]{Verdict: search.Unknown} // the zero value is no game
	}
	m := meter.Start(ctx, limits)
	verdict, moves := s.engine.Win(&m, t, m.Stopped)
	return conclude(&m, t.Imagine(0), verdict == search.Winnable, moves)
}

// conclude replays a win through the plain rules before anyone is told of it.
func conclude(m *meter.Meter, p gaps.Position, won bool, moves []gaps.Move) search.Result[gaps.Move] {
	if won {
		if end, err := p.Replay(moves); err != nil || !end.Won() {
			panic(fmt.Sprintf("solver: a win for %v does not replay: %v: %v", p, moves, err))
		}
	}
	return meter.Conclude(m, won, moves)
}
