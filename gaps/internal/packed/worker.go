package packed

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// worker is one thread's part of a search. It takes turns between four searches:
// the prover from the start, which makes all proofs; the annealer; a second prover, which works
// back along the annealer's line; and the scout. The provers share what they prove lost.
type worker struct {
	outcome outcome
	win     []step

	game    game
	root    position
	number  int // among the threads
	rounds  int // of all threads, roughly
	charged int64

	main prover

	annealer annealer
	runs     restarts
	trials   int64

	side  prover
	guide []step     // the annealer's line, in the prover's steps
	stops []position // along it, at every guideStride steps

	scout prover
}

func (w *worker) start(t gaps.Tableau, shared *memory, off Pruning, number int) {
	w.root = w.game.open(t, &shared.pools)
	w.annealer.root, w.annealer.variant = pack(t, true)
	w.main.reset(&w.game, shared, off)
	w.side.reset(&w.game, shared, off)
	w.scout.reset(&w.game, shared, off)
	w.number = number
	w.rounds = 0
	w.charged = 0
	w.trials = 0
	w.runs = restarts{}
	w.outcome = w.main.start(&w.root, nil)
	w.win = w.main.line
}

// work does one round, and returns the nodes spent since the last.
func (w *worker) work() int64 {
	nodes := w.shares()
	w.rounds += 1 + w.main.helpers
	if w.outcome == undecided {
		w.outcome = w.main.run(nodes.proving)
		w.win = w.main.line
	}
	if w.outcome == undecided {
		w.anneal(nodes.annealing)
	}
	if w.outcome == undecided {
		w.follow(nodes.guided)
	}
	if w.outcome == undecided && nodes.scouting > 0 {
		w.scoutFor(nodes.scouting)
	}
	before := w.charged
	w.charged = w.main.nodes + w.trials + w.side.nodes + w.scout.nodes
	return w.charged - before
}

// shares are the nodes that each search gets in a round.
type shares struct{ proving, annealing, guided, scouting int64 }

// shares follows what is known by now. The annealer wins most deals at once. After that the scout
// is the likeliest to win, and its first passes take a small part of the time that a proof would.
// So a deal with a short proof soon comes to the prover, and a larger one comes later.
func (w *worker) shares() shares {
	switch quota := w.scout.pass.quota; {
	case w.game.fixed || w.game.length < 9:
		return shares{proving: 1024, annealing: 4, guided: 32} // most of the time goes on lost deals
	case w.rounds < 100:
		return shares{proving: 16, annealing: 64, guided: 256}
	case w.rounds < 300:
		return shares{proving: 16, annealing: 48, guided: 256, scouting: 256}
	case quota <= 4 && w.scout.nodes < 700_000:
		return shares{proving: 64, annealing: 24, guided: 192, scouting: 768}
	case quota <= 8 && w.scout.nodes < 3_000_000:
		return shares{proving: 1024, annealing: 12, guided: 128, scouting: 256}
	}
	return shares{proving: 1792, annealing: 16, guided: 192, scouting: 96}
}

// scoutFor goes on with the scout's pass, or begins the next.
func (w *worker) scoutFor(nodes int64) {
	s, result := &w.scout, undecided
	if !s.scouting() || len(s.path) == 0 {
		s.pass = newPass(min(max(2*s.pass.quota, 1), mostQuota), w.number)
		result = s.start(&w.root, nil)
	}
	if result == won || s.run(nodes) == won {
		w.outcome, w.win = won, s.line
	}
}

func (w *worker) anneal(trials int64) {
	a := &w.annealer
	for range trials {
		w.trials++
		if w.runs.beginsNew() {
			a.start(a.root, a.variant, board.Random(w.number<<24+w.runs.count))
		}
		if a.try(orderliness) {
			w.outcome, w.win = won, a.held
			return
		}
	}
}

// guideStride is the steps between the points of a line that are searched.
const guideStride = 4

// follow searches from ever earlier points of the annealer's line. The last ones are lost within a few nodes.
func (w *worker) follow(nodes int64) {
	w.translateLine()
	until := w.side.nodes + nodes
	for i := len(w.stops) - 1; i >= 0; i-- {
		result := w.side.start(&w.stops[i], w.guide[:i*guideStride])
		if result == undecided {
			result = w.side.run(until - w.side.nodes)
		}
		if result == won {
			w.outcome, w.win = won, w.side.line
		}
		if result != lost {
			return
		}
	}
	w.outcome = lost
}

// translateLine puts the annealer's line into the prover's steps, which leave out the moves of pooled cards.
func (w *worker) translateLine() {
	p := w.root
	w.guide, w.stops = w.guide[:0], append(w.stops[:0], p)
	for _, s := range w.annealer.held {
		if p.rows == nil {
			return
		}
		if p.rows.cards&bit(s.Card()) != 0 {
			continue
		}
		if p.rows.entering&bit(s.Card()) != 0 {
			s = board.NewStep(s.Card(), pool)
		}
		w.game.play(&p, s)
		if w.guide = append(w.guide, s); len(w.guide)%guideStride == 0 {
			w.stops = append(w.stops, p)
		}
	}
}
