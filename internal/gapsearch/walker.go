package gapsearch

import (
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

// pruning names the rules that drop boards which a search for a win does not need.
type pruning struct{ reach, commuting bool }

type frame struct {
	board
	steps [maxSteps]step
	left  int // steps[:left] are untried, and steps[left] leads to the next frame
}

func (w *walker) start(b board, v variant, p pruning) {
	w.variant, w.pruning = v, p
	w.seen.clear()
	w.seen.add(b.key())
	w.path = append(w.path[:0], frame{board: b})
	w.list(&w.path[0])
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
		if w.seen.add(child.key()) {
			w.list(child)
			return true
		}
		w.path = w.path[:depth]
	}
	return false
}

// list gives a frame the steps worth trying.
func (w *walker) list(f *frame) {
	steps := f.board.steps(&w.variant, &f.steps)
	f.left = len(steps)
	if len(steps) < 2 {
		return // a forced step is cheaper to make than to question
	}
	ahead := f.newFuture(f.movers(&w.variant))
	if w.pruning.commuting {
		steps, ahead = f.firstSteps(&w.variant, steps)
		f.left = len(steps)
	}
	if w.pruning.reach && !f.reachesWin(&w.variant, &ahead) {
		f.left = 0
	}
	// Steps within a column are the only ones that can be undone. Trying them last keeps paths short.
	undoable := 0
	for i, s := range steps {
		if f.cell[s.card()]%stride == s.to()%stride {
			steps[i], steps[undoable] = steps[undoable], s
			undoable++
		}
	}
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
