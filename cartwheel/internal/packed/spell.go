package packed

import (
	"slices"

	"github.com/patience/patience/cartwheel"
)

// speller turns steps into moves. Where the model lets a vacancy wait, the
// real card stays on the rim, and is played when the model fills its place.
type speller struct {
	rules   cartwheel.Rules
	waiting []Step
}

// next returns the step to make on the real wheel, if this one calls for any.
func (sp *speller) next(step Step, packLeft int) (Step, bool) {
	patient := placesWait(sp.rules, packLeft)
	switch step.Kind {
	case Fill:
		return step, false
	case RimToHub, RimToSpoke:
		if patient {
			sp.waiting = append(sp.waiting, step)
		}
		return step, !patient
	case HeapToHub, HeapToSpoke:
		if len(sp.waiting) == 0 {
			return step, true
		}
		// It must wait its turn, on the rim.
		sp.waiting = append(sp.waiting, Step{step.Kind - HeapToHub + RimToHub, step.Card})
	case Turn:
		return step, true
	}
	step, sp.waiting = sp.waiting[0], sp.waiting[1:]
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

// Spell turns steps that win into moves, playing each by the rules. It reports
// false if the rules refuse one or do not call the end a win.
func Spell(p cartwheel.Position, steps []Step) ([]cartwheel.Move, bool) {
	sp := speller{rules: p.Rules()}
	moves := make([]cartwheel.Move, 0, len(steps))
	for len(steps) > 0 || len(sp.waiting) > 0 {
		step := Step{Kind: Pull} // at the end, to play the cards that still wait
		if len(steps) > 0 {
			step, steps = steps[0], steps[1:]
		}
		step, due := sp.next(step, p.PackLeft())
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
	sp := speller{rules: w.Rules()}
	for _, step := range steps {
		if step, due := sp.next(step, w.PackLeft()); due {
			return step.move(&w)
		}
	}
	return cartwheel.Turn
}
