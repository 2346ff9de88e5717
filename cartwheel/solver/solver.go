// Package solver decides whether a Cartwheel position can be won by a player
// who sees the order of the pack.
package solver

import (
	"context"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/internal/wheelmodel"
	"github.com/patience/patience/search"
)

// Solver keeps its memory from one search to the next. The zero value is ready
// to use, by one goroutine at a time.
type Solver struct {
	game   wheelmodel.Game
	meter  meter.Meter
	store  store
	queues [cartwheel.PackSize]queue // positions waiting to draw, by how many cards they have drawn
	win    nodeID
}

// Solve searches from any position, under its own rules. The moves of a win
// have been replayed through the rules, and need not be the fewest.
func (s *Solver) Solve(ctx context.Context, p cartwheel.Position, limits search.Limits) search.Result[cartwheel.Move] {
	s.meter = meter.Start(ctx, limits)
	root, doubled := s.game.Open(p.Wheel)
	if doubled != card.None {
		return meter.Conclude[cartwheel.Move](&s.meter, false, nil)
	}
	s.game.Suppose(&root, p.Pack()...)
	s.reset()
	s.explore(&root, noNode)
	for s.sweep() {
	}
	if s.win == noNode {
		return meter.Conclude[cartwheel.Move](&s.meter, false, nil)
	}
	moves, ok := wheelmodel.Spell(p, s.stepsTo(s.win))
	if !ok {
		panic("cartwheel/solver: the rules refused a win that the search found")
	}
	return meter.Conclude(&s.meter, true, moves)
}

func (s *Solver) reset() {
	s.win = noNode
	s.store.reset(s.meter.Memory())
	for i := range s.queues {
		s.queues[i].reset()
	}
}

func (s *Solver) done() bool { return s.win != noNode || s.meter.Stopped() }

// sweep goes once through the pack, drawing from the best position at each
// depth. It reports whether another sweep is called for.
func (s *Solver) sweep() (again bool) {
	for i := range s.queues {
		if s.done() {
			return false
		}
		if len(s.queues[i]) == 0 {
			continue
		}
		id := s.queues[i].pop()
		state := s.store.at(id).State
		s.game.Draw(&state)
		s.explore(&state, id)
		again = true
	}
	return again
}

// explore stores every new position that can be reached without drawing, and queues those that may draw.
func (s *Solver) explore(state *wheelmodel.State, parent nodeID) {
	if !s.meter.Spend() || !s.meter.Allow(s.store.bytesWithOneMore()) {
		return
	}
	id, fresh := s.store.add(state, parent)
	if !fresh {
		return
	}
	if state.Won() {
		s.win = id
		return
	}
	var room wheelmodel.StepRoom
	steps, draw := s.game.Steps(state, &room)
	if draw {
		s.queues[state.Drawn()].push(int32(state.Built()), id)
	}
	for _, step := range steps {
		next := *state
		s.game.Play(&next, step)
		if s.explore(&next, id); s.done() {
			return
		}
	}
}

func (s *Solver) stepsTo(id nodeID) []wheelmodel.Step {
	var steps []wheelmodel.Step
	for n := s.store.at(id); n.parent != noNode; n = s.store.at(n.parent) {
		steps = append(steps, n.Last)
	}
	slices.Reverse(steps)
	return steps
}
