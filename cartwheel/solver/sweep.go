package solver

import (
	"math/bits"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/internal/packed"
)

// level holds the positions with one number of cards left in the pack. They
// have all had the same luck, so the network's scores compare them fairly.
type level struct{ toBuild, toDraw queue }

func (s *Solver) done() bool { return s.win != noNode || s.meter.Stopped() }

// sweep goes once through the pack, going on from the best positions at each
// level. It reports whether there is more to try.
func (s *Solver) sweep() (more bool) {
	for left := len(s.levels) - 1; left >= 0; left-- {
		l := &s.levels[left]
		more = more || len(l.toBuild)+len(l.toDraw) > 0
		for range s.buildsAt(left) {
			id := s.next(&l.toBuild)
			if id == noNode {
				break
			}
			s.build(id)
		}
		if id := s.next(&l.toDraw); id != noNode {
			state := s.store.at(id).State
			s.game.Draw(&state)
			s.reach(&state, id)
		}
	}
	return more && !s.done()
}

// buildsAt says how many positions this sweep builds from at a level, before it draws from one.
func (s *Solver) buildsAt(left int) int {
	switch {
	case left == 0:
		return 40
	case s.game.Rules().Refill != cartwheel.HeapFirst:
		return 1 // a build from the rim is a draw too
	}
	return 1 << (s.sweeps % 7) // one wins most games, but some need a long dig that looks bad half-way
}

// next takes a queue's best position that is not proved lost. The first sweep spares itself the proofs.
func (s *Solver) next(q *queue) nodeID {
	for len(*q) > 0 && !s.done() {
		id := q.pop()
		if s.sweeps == 0 || s.game.CanDigOut(&s.store.at(id).State) {
			return id
		}
		s.meter.Spend() // so that a long run of proofs still heeds the limits
	}
	return noNode
}

func (s *Solver) build(id nodeID) {
	state := &s.store.at(id).State
	var room packed.StepRoom
	steps, _ := s.game.Steps(state, &room)
	for _, step := range steps {
		next := *state
		s.game.Play(&next, step)
		s.reach(&next, id)
	}
}

// reach stores a position and follows its forced steps. If they end at a new choice, that is queued.
func (s *Solver) reach(state *packed.State, parent nodeID) {
	for s.win == noNode && s.meter.Spend() && !s.game.HeapOutOfOrder(state) && s.meter.Allow(s.store.bytesWithOneMore()) {
		id, fresh := s.store.add(state, parent)
		if !fresh {
			return
		}
		var room packed.StepRoom
		switch steps, draw := s.game.Steps(state, &room); {
		case state.Won():
			s.win = id
		case len(steps) == 0 && !draw:
			return
		case len(steps) == 0:
			s.game.Draw(state)
		case len(steps) == 1 && !draw:
			s.game.Play(state, steps[0])
		default:
			score := s.score(state)
			l := &s.levels[s.game.PackLeft(state)]
			l.toBuild.push(score, id)
			if draw {
				l.toDraw.push(score, id)
			}
			if s.game.Rules().Refill == cartwheel.HeapFirst || !steps[0].FromHeap() {
				return
			}
			// The heap is hard to clear under these rules, so a build from it is tried at once.
			s.game.Play(state, steps[0])
		}
		parent = id
	}
}

func (s *Solver) score(state *packed.State) int32 {
	s.game.Describe(state, &s.features)
	score := s.net.Score(&s.features)
	if s.game.Rules().Refill == cartwheel.PackOnly {
		score -= s.heapPenalty(state)
	}
	if s.game.PackLeft(state) == 0 {
		// The network never learns from an empty pack, and would dither there.
		score += int32(state.Built()) * packed.ScoreScale / 2
	}
	return score
}

// heapPenalty adds what the network cannot see under pack-only: the order of the pack, and how often
// this heap has been queued before. Without the second, the queues fill with one heap under many orders of building.
func (s *Solver) heapPenalty(state *packed.State) int32 {
	queued := &s.heapCounts[state.HeapHash()%uint64(len(s.heapCounts))]
	quarters := 2*s.game.HeapToCome(state) + 3*bits.Len32(*queued)
	*queued++
	return int32(quarters) * packed.ScoreScale / 4
}
