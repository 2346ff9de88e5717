// Package solver decides whether a Cartwheel position can be won by a player
// who sees the order of the pack.
package solver

import (
	"context"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/internal/packed"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// Solver keeps its memory from one search to the next. The zero value is ready
// to use, by one goroutine at a time.
type Solver struct {
	game     packed.Game
	net      packed.Net
	features packed.Features
	meter    meter.Meter
	store    store
	levels   [cartwheel.PackSize + 1]level // by the cards left in the pack
	sweeps   int
	win      nodeID

	heapCounts []uint32 // by a heap's hash, under pack-only: the positions queued with it
}

// Solve searches from any position, under its own rules. The moves of a win
// have been replayed through the rules, and need not be the fewest. A position
// that lacks a whole set of cards, such as the zero value, is Unknown.
func (s *Solver) Solve(ctx context.Context, p cartwheel.Position, limits search.Limits) search.Result[cartwheel.Move] {
	if !isWhole(p) {
		return search.Result[cartwheel.Move]{Verdict: search.Unknown}
	}
	s.meter = meter.Start(ctx, limits)
	root, doubled := s.game.Open(p.Wheel)
	if doubled != card.None {
		return meter.Conclude[cartwheel.Move](&s.meter, false, nil)
	}
	s.game.Suppose(&root, p.Pack()...)
	s.net = packed.NetFor(p.Rules())
	s.reset()
	s.reach(&root, noNode)
	for s.sweep() {
		s.sweeps++
	}
	if s.win == noNode {
		return meter.Conclude[cartwheel.Move](&s.meter, false, nil)
	}
	moves, ok := s.game.Moves(p, s.stepsTo(s.win))
	if !ok {
		panic("cartwheel/solver: the rules refused a win that the search found")
	}
	return meter.Conclude(&s.meter, true, moves)
}

func (s *Solver) reset() {
	s.sweeps = 0
	s.win = noNode
	s.store.reset(s.meter.Memory())
	s.store.exact = s.game.TellsAllCardsApart()
	if s.game.Rules().Refill == cartwheel.PackOnly {
		s.heapCounts = append(s.heapCounts[:0], make([]uint32, 1<<14)...)
	}
	for i := range s.levels {
		s.levels[i].toBuild.reset()
		s.levels[i].toDraw.reset()
	}
}

func (s *Solver) stepsTo(id nodeID) []packed.Step {
	var steps []packed.Step
	for n := s.store.at(id); n.parent != noNode; n = s.store.at(n.parent) {
		steps = append(steps, n.Last)
	}
	slices.Reverse(steps)
	return steps
}
