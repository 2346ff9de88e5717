package packed

import "slices"

// reachLimit bounds the work of one Reach. Few states come near it.
const reachLimit = 1 << 11

// Reach finds the states that can be reached without drawing. It serves a player who cannot see the pack.
type Reach struct {
	Stops []Stop // the states found that may Draw
	Won   bool   // whether one of the states found is won

	nodes    []reached
	slots    [2 * reachLimit]uint16 // places in nodes, from 1
	features Features
}

// Stop is a state that may Draw.
type Stop struct {
	Score int32
	node  uint16
}

type reached struct {
	State
	parent, slot uint16
}

// Explore starts afresh from a state, and scores every Stop. It returns the number of states found.
func (r *Reach) Explore(g *Game, net Net, from *State) int {
	for i := range r.nodes {
		r.slots[r.nodes[i].slot] = 0
	}
	r.nodes = r.nodes[:0]
	r.Stops = r.Stops[:0]
	r.Won = false
	r.visit(g, from, 0)
	for i, stop := range r.Stops {
		g.Describe(r.State(stop), &r.features)
		r.Stops[i].Score = net.Score(&r.features)
	}
	return len(r.nodes)
}

func (r *Reach) visit(g *Game, s *State, parent uint16) {
	if g.HeapOutOfOrder(s) {
		return
	}
	slot := uint16(s.Hash() % uint64(len(r.slots)))
	for ; r.slots[slot] != 0; slot = (slot + 1) % uint16(len(r.slots)) {
		if r.nodes[r.slots[slot]-1].Same(s) {
			return
		}
	}
	node := uint16(len(r.nodes))
	r.nodes = append(r.nodes, reached{*s, parent, slot})
	r.slots[slot] = node + 1
	r.Won = s.Won()
	var room StepRoom
	steps, draw := g.Steps(s, &room)
	if len(steps) > 1 && g.PackLeft(s) == 0 && !g.CanDigOut(s) {
		return
	}
	if draw {
		r.Stops = append(r.Stops, Stop{node: node})
	}
	for _, step := range steps {
		if r.Won || len(r.nodes) == reachLimit {
			return
		}
		next := *s
		g.Play(&next, step)
		r.visit(g, &next, node)
	}
}

// State returns a Stop's state, which lasts until the next Explore.
func (r *Reach) State(stop Stop) *State { return &r.nodes[stop.node].State }

// Best returns the first Stop with the highest score. There must be one.
func (r *Reach) Best() Stop {
	return slices.MaxFunc(r.Stops, func(a, b Stop) int { return int(a.Score - b.Score) })
}

// StepsTo returns the way to a Stop.
func (r *Reach) StepsTo(stop Stop) []Step {
	var steps []Step
	for node := stop.node; node != 0; node = r.nodes[node].parent {
		steps = append(steps, r.nodes[node].Last)
	}
	slices.Reverse(steps)
	return steps
}
