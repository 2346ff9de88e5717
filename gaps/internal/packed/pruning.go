package packed

import "math/bits"

// pruning names the rules that drop boards which a search for a win does not need.
type pruning struct{ reach, commuting, sleeping bool }

var allRules = pruning{reach: true, commuting: true, sleeping: true}

// A board that fails the reach test has only successors that fail it, so the
// test loses little by running at one depth in this many, and saves most of its cost.
const reachEvery = 3

// choose keeps those of a frame's steps that are worth trying, in the reverse of their order.
func (w *walker) choose(f *frame, steps []step) {
	f.plain = f.plainSteps(&w.variant, steps)
	wanted := ^f.asleep
	if awake := len(steps) - bits.OnesCount64(f.asleep); len(steps) > 1 && awake > 0 {
		wanted &= w.prune(f, awake)
	}
	f.left = 0
	for _, s := range steps {
		if wanted&bit(s.card()) == 0 {
			continue
		}
		i := f.left
		for ; i > 0 && f.order(steps[i-1]) < f.order(s); i-- {
			steps[i] = steps[i-1]
		}
		steps[i] = s
		f.left++
	}
}

// order puts plain steps first, so that they sleep through the others, and then fills gaps from the left.
func (f *frame) order(s step) uint64 {
	return ^f.plain>>s.card()&1<<6 | uint64(s.to()%stride<<2|s.to()/stride)
}

// prune returns the cards whose steps a search for a win still needs.
func (w *walker) prune(f *frame, awake int) (cards uint64) {
	v := &w.variant
	cards = v.cards
	ahead := f.newFuture(v, f.asleep)
	if w.pruning.commuting && (awake > 1 || f.plain == f.asleep) {
		ahead.held = f.plain
		if first := f.firstCards(v, &ahead, f.asleep); first != 0 {
			cards = first
		}
	}
	if w.pruning.reach && cards&^f.asleep != 0 && len(w.path)%reachEvery == 1 {
		f.release(&ahead, ahead.held&^f.asleep)
		if f.finish(v, &ahead); !f.reachesWin(v, &ahead) {
			return 0
		}
	}
	return cards
}
