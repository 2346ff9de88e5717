// Package solver decides whether a game of Gaps can be won. It sees every card.
package solver

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// Solver keeps its memory from one search to the next. The zero value is ready
// to use, by one goroutine at a time.
type Solver struct{}

// Solve searches the whole game, coming redeals included.
func (s *Solver) Solve(ctx context.Context, p gaps.Position, limits search.Limits) search.Result[gaps.Move] {
	return s.solve(ctx, p, limits, true)
}

// SolveTableau searches for a win without a redeal, so it uses nothing that a player cannot see.
func (s *Solver) SolveTableau(ctx context.Context, t gaps.Tableau, limits search.Limits) search.Result[gaps.Move] {
	return s.solve(ctx, t.Imagine(0), limits, false)
}

func (s *Solver) solve(ctx context.Context, p gaps.Position, limits search.Limits, redeal bool) search.Result[gaps.Move] {
	m := meter.Start(ctx, limits)
	seen := map[gaps.Position]bool{}
	var line []gaps.Move
	var wins func(gaps.Position) bool
	wins = func(p gaps.Position) bool {
		if p.Won() {
			return true
		}
		if seen[p] || !m.Spend() || !m.Allow(int64(len(seen))*256) {
			return false
		}
		seen[p] = true
		for _, move := range p.Moves() {
			next, _ := p.Play(move)
			line = append(line, move)
			if (redeal || move != gaps.Redeal) && wins(next) {
				return true
			}
			line = line[:len(line)-1]
		}
		return false
	}
	won := wins(p)
	return meter.Conclude(&m, won, line)
}
