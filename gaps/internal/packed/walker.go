package packed

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/patience/patience/internal/meter"
)

// walker visits, depth first, every board that can be reached. It can stop and go on.
type walker struct {
	variant
	pruning pruning
	path    []frame
	seen    seen
}

type frame struct {
	board
	plain  uint64 // the cards with a plain step
	asleep uint64 // those of them whose step is tried elsewhere, in another order
	steps  [maxSteps]step
	left   int // steps[:left] are untried, and steps[left] leads to the next frame
}

func (w *walker) start(b board, v variant, p pruning) {
	w.variant, w.pruning = v, p
	w.seen.clear()
	w.seen.add(b.key(), 0)
	w.path = append(w.path[:0], frame{board: b})
	w.choose(&w.path[0], b.steps(&v, &w.path[0].steps))
}

// current returns the board that was visited last.
func (w *walker) current() *board { return &w.path[len(w.path)-1].board }

// exhausted reports whether every board has been visited.
func (w *walker) exhausted() bool { return len(w.path) == 0 }

// advance goes to a board not visited before, or reports false if the walk is exhausted or stopped.
func (w *walker) advance(m *meter.Meter) bool {
	for len(w.path) > 0 {
		depth := len(w.path)
		if w.path[depth-1].left == 0 {
			w.path = w.path[:depth-1]
			continue
		}
		if !m.Allow(w.bytes()) || !m.Spend() {
			return false
		}
		if depth == cap(w.path) {
			w.path = append(w.path, frame{})
		}
		w.path = w.path[:depth+1]
		parent, child := &w.path[depth-1], &w.path[depth]
		parent.left--
		child.board = parent.board
		child.play(&w.variant, parent.steps[parent.left])
		moved := bit(parent.steps[parent.left].card())
		child.asleep = parent.asleep &^ (moved<<1 | moved>>1)
		if w.pruning.sleeping {
			parent.asleep |= moved & parent.plain
		}
		// A board with no choice is cheaper to pass through again than to remember or to question.
		if steps := child.board.steps(&w.variant, &child.steps); len(steps) < 2 || w.visit(child) {
			w.choose(child, steps)
			return true
		}
		w.path = w.path[:depth]
	}
	return false
}

// visit records a frame's board, and reports whether it has steps to try that no earlier visit had.
func (w *walker) visit(f *frame) bool {
	// A sleeping card is known by which of the board's gaps is open to it.
	var marks uint32
	targets := f.gapSet()
	if w.pooling {
		targets &^= heads
	}
	mark := func(c uint8) uint32 {
		to := f.cell[(c-1)&63] + 1
		if isTwo(c) {
			to = uint8(slices.Index(w.takers[:], bit(c)))*stride + headSlot // a 2 sleeps only with fixed suits
		}
		return 1 << bits.OnesCount64(targets&(bit(to)-1))
	}
	for asleep := f.asleep; asleep != 0; asleep &= asleep - 1 {
		marks |= mark(lowest(asleep))
	}
	common, news := w.seen.add(f.key(), marks)
	for asleep := f.asleep; news && common != marks && asleep != 0; asleep &= asleep - 1 {
		if c := lowest(asleep); common&mark(c) == 0 {
			f.asleep &^= bit(c)
		}
	}
	return news
}

// bytes counts the path twice, for the room that a slice keeps in hand.
func (w *walker) bytes() int64 {
	return w.seen.bytes() + 2*int64(len(w.path))*int64(unsafe.Sizeof(frame{}))
}

// line returns the steps to the current board.
func (w *walker) line() []step {
	line := make([]step, len(w.path)-1)
	for i := range line {
		line[i] = w.path[i].steps[w.path[i].left]
	}
	return line
}
