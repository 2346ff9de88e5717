package packed

import "github.com/patience/patience/gaps"

// worker is one thread's part of a search. It takes turns between three searches:
// the prover from the start, which makes all proofs; the annealer; and a second prover,
// which works back along the annealer's line. The provers share what they prove lost.
type worker struct {
	outcome outcome
	win     []step

	game    game
	root    position
	number  int // among the threads
	rounds  int
	charged int64

	main prover

	annealer annealer
	runs     restarts
	trials   int64

	side      prover
	guide     []step // the annealer's line, in the prover's steps
	sideUntil int64  // the side prover's nodes at which it gives that line up
}

func (w *worker) start(t gaps.Tableau, shared *memory, off Pruning, number int) {
	w.root = w.game.open(t, &shared.pools)
	w.annealer.root, w.annealer.variant = pack(t, true)
	w.main.reset(&w.game, shared, off)
	w.side.reset(&w.game, shared, off)
	w.number, w.rounds, w.charged, w.trials, w.sideUntil = number, 0, 0, 0, 0
	w.runs = restarts{}
	w.outcome = w.main.start(&w.root, nil)
	w.win = w.main.line
}

// work does one round, and returns the nodes spent since the last.
func (w *worker) work() int64 {
	proving, annealing, guided := w.shares()
	if w.rounds++; w.outcome == undecided {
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
	case w.rounds < 20:
		return 64, 192, 256 // the annealer alone wins the easy deals
	case w.rounds < 300:
		return 128, 48, 896
	case w.rounds < 3000:
		return 512, 24, 512
	}
	return 896, 8, 192
}

func (w *worker) anneal(trials int64) {
	a := &w.annealer
	for range trials {
		if w.trials++; w.runs.beginsNew() {
			a.start(a.root, a.variant, source(w.number<<24+w.runs.count))
		}
		if a.try(orderliness) {
			w.outcome, w.win = won, a.held
			return
		}
	}
}

const (
	guideNodes  = 200 // spent on one line
	guideStride = 4   // steps between the points of it that are searched
)

// follow searches from ever earlier points of the annealer's line, and takes a new line when that has grown too dear.
func (w *worker) follow(nodes int64) {
	for until := w.side.nodes + nodes; w.side.nodes < until; {
		result := lost
		if w.side.nodes < w.sideUntil {
			result = w.side.run(until - w.side.nodes)
		} else {
			w.takeGuide()
		}
		if result == lost {
			if len(w.guide) == 0 {
				w.outcome = lost
				return
			}
			w.guide = w.guide[:max(0, len(w.guide)-guideStride)]
			p := w.root
			for _, s := range w.guide {
				if p.rows != nil {
					w.game.play(&p, s)
				}
			}
			result = w.side.start(&p, w.guide)
		}
		if result == won {
			w.outcome, w.win = won, w.side.line
			return
		}
	}
}

// takeGuide translates the annealer's line. The prover has no steps for the moves of pooled cards.
func (w *worker) takeGuide() {
	w.sideUntil = w.side.nodes + guideNodes
	w.guide = w.guide[:0]
	p := w.root
	for _, s := range w.annealer.held {
		if p.rows == nil {
			break
		}
		if p.rows.cards&bit(s.card()) != 0 {
			continue
		}
		if p.rows.entering&bit(s.card()) != 0 {
			s = newStep(s.card(), pool)
		}
		w.guide = append(w.guide, s)
		w.game.play(&p, s)
	}
	w.guide = append(w.guide, 0) // the first step back takes this off again
}
