package packed

import (
	"slices"

	"github.com/patience/patience/cartwheel"
)

// translator turns steps into moves. Where the model lets a vacancy wait, the
// real card stays on the rim, and is played when the model fills its place.
type translator struct {
	rules   cartwheel.Rules
	off     Pruning
	waiting []Step
}

// next returns the step to make on the real wheel, if this one calls for any.
func (tr *translator) next(step Step, packLeft int) (Step, bool) {
	waits := placesWait(tr.rules, packLeft) && tr.off&waitingPlaces == 0
	switch step.Kind {
	case Fill:
		return step, false
	case RimToHub, RimToSpoke:
		if waits {
			tr.waiting = append(tr.waiting, step)
		}
		return step, !waits
	case HeapToHub, HeapToSpoke:
		if len(tr.waiting) == 0 {
			return step, true
		}
		// It must wait its turn, on the rim.
		tr.waiting = append(tr.waiting, Step{step.Kind - HeapToHub + RimToHub, step.Card})
	case Turn:
		return step, true
	}
	step, tr.waiting = tr.waiting[0], tr.waiting[1:]
	return step, true
}

func (step Step) move(w *cartwheel.Wheel) cartwheel.Move {
	from, to := cartwheel.Heap, cartwheel.Spoke
	if step.toHub() {
		to = cartwheel.Hub
	}
	switch step.Kind {
	case Turn:
		return cartwheel.Turn
	case RimToHub, RimToSpoke:
		from = cartwheel.Source(slices.Index(w.Rim(), step.Card) + 1)
	}
	return cartwheel.Build(from, to)
}

// Moves turns steps that win into moves, playing each by the rules. It reports
// false if the rules refuse one or do not call the end a win.
func (g *Game) Moves(p cartwheel.Position, steps []Step) ([]cartwheel.Move, bool) {
	tr := translator{rules: p.Rules(), off: g.Off}
	moves := make([]cartwheel.Move, 0, len(steps))
	for len(steps) > 0 || len(tr.waiting) > 0 {
		step := Step{Kind: Pull} // at the end, to play the cards that still wait
		if len(steps) > 0 {
			step, steps = steps[0], steps[1:]
		}
		step, due := tr.next(step, p.PackLeft())
		if !due {
			continue
		}
		move := step.move(&p.Wheel)
		var err error
		if p, err = p.Play(move); err != nil {
			return nil, false
		}
		moves = append(moves, move)
	}
	return moves, p.Won()
}

// FirstMove returns the move that begins these steps and the draw after them.
func FirstMove(w cartwheel.Wheel, steps []Step) cartwheel.Move {
	tr := translator{rules: w.Rules()}
	for _, step := range steps {
		if step, due := tr.next(step, w.PackLeft()); due {
			return step.move(&w)
		}
	}
	return cartwheel.Turn
}
