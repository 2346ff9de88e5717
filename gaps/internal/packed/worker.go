package packed

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// worker is one thread's part of a search. It takes turns between three searches:
// the prover from the start, which makes all proofs; the annealer; and a second prover,
// which works back along the annealer's line. The provers share what they prove lost.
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
}

func (w *worker) start(t gaps.Tableau, shared *memory, off Pruning, number int) {
	w.root = w.game.open(t, &shared.pools)
	w.annealer.root, w.annealer.variant = pack(t, true)
	w.main.reset(&w.game, shared, off)
	w.side.reset(&w.game, shared, off)
	w.number, w.rounds, w.charged, w.trials = number, 0, 0, 0
	w.runs = restarts{}
	w.outcome = w.main.start(&w.root, nil)
	w.win = w.main.line
}

// work does one round, and returns the nodes spent since the last.
func (w *worker) work() int64 {
	proving, annealing, guided := w.shares()
	w.rounds += 1 + w.main.helpers
	if w.outcome == undecided {
		w.outcome = w.main.run(proving)
		w.win = w.main.line
	}
	if w.outcome == undecided {
		w.anneal(annealing)
	}
	if w.outcome == undecided {
		w.follow(guided)
	}
	before := w.charged
	w.charged = w.main.nodes + w.trials + w.side.nodes
	return w.charged - before
}

// shares returns the nodes that each search gets in this round.
func (w *worker) shares() (proving, annealing, guided int64) {
	switch {
	case w.game.fixed || w.game.length < 9:
		return 1024, 4, 32 // most of the time goes on lost deals
	case w.rounds < 400:
		return 32, 64, 256 // wins three deals in four by now
	case w.rounds < 1000:
		return 256, 48, 512
	case w.rounds < 3000:
		return 640, 32, 384
	}
	return 1792, 32, 384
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
