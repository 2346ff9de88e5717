package cartwheel

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

const (
	detourNodes = 3000 // for a win after each build that is tried in place of a turn
	fruitless   = 200  // passes that find nothing shorter, after which the search gives up
)

// Shorten spends its limits on a win of fewer moves. Every win builds the same cards,
// so that is one of fewer turns, and only a win with none is proved shortest.
func (Game) Shorten(ctx context.Context, p game.Position, win []string, limits search.Limits) (moves []string, proved bool) {
	s := shortener{meter: meter.Start(ctx, limits), random: rand.NewPCG(1, 1)}
	best := adapt.ParsePlan(win, cartwheel.ParseMove)
	for passes, from := 0, 0; passes < fruitless && slices.Contains(best, cartwheel.Turn) && s.meter.Spend(); passes++ {
		line := s.putOffTurns(ctx, asWheel(p), best, from)
		if len(line) < len(best) {
			passes = 0
		}
		if len(line) <= len(best) {
			best = line
		}
		from = s.below(len(best)*3/4 + 1)
	}
	return adapt.Spell(best), !slices.Contains(best, cartwheel.Turn)
}

type shortener struct {
	meter  meter.Meter
	random *rand.PCG
	solver solver.Solver
}

func (s *shortener) below(n int) int { return int(s.random.Uint64() % uint64(n)) }

// putOffTurns goes through a win from one of its moves, which it changes if it can.
// In place of each later turn it makes a build, if the solver can still win after that.
func (s *shortener) putOffTurns(ctx context.Context, p cartwheel.Position, win []cartwheel.Move, from int) []cartwheel.Move {
	p, _ = p.Replay(win[:from])
	for i := from; i < len(win) && !s.meter.Stopped(); i++ {
		if i == from || win[i] == cartwheel.Turn {
			if rest := s.build(ctx, p); rest != nil {
				win = slices.Concat(win[:i], rest)
			}
		}
		p, _ = p.Play(win[i])
	}
	return win
}

// build returns a win that begins with a build, or nil if it finds none.
func (s *shortener) build(ctx context.Context, p cartwheel.Position) []cartwheel.Move {
	builds := slices.DeleteFunc(p.Moves(), func(m cartwheel.Move) bool { return m == cartwheel.Turn })
	for len(builds) > 0 && s.meter.Spend() {
		i := s.below(len(builds))
		after, _ := p.Play(builds[i])
		result := s.solver.Solve(ctx, after, search.Limits{Nodes: detourNodes, Memory: s.meter.Memory()})
		for n := result.Nodes; n > 0 && s.meter.Spend(); n-- {
		}
		if result.Verdict == search.Winnable {
			return append([]cartwheel.Move{builds[i]}, result.Moves...)
		}
		builds = slices.Delete(builds, i, i+1)
	}
	return nil
}
