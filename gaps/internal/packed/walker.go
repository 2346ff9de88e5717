package packed

import (
	"unsafe"

	"github.com/patience/patience/internal/meter"
)

// walker visits, depth first, every board that can be reached. It prunes nothing.
type walker struct {
	variant
	path []waypoint
	seen table
}

type waypoint struct {
	pooledBoard
	key   key
	steps [maxSteps]step
	left  int // steps[:left] are untried, and steps[left] leads to the next waypoint
}

func (w *walker) start(b pooledBoard, v variant) {
	w.variant, w.path = v, w.path[:0]
	w.seen.reset()
	w.visit(waypoint{pooledBoard: b}) // keys are relative to this board's
}

func (w *walker) visit(p waypoint) {
	w.seen.put(p.key, 1)
	w.path = append(w.path, p)
	last := &w.path[len(w.path)-1]
	last.left = len(last.pooledBoard.steps(&w.variant, &last.steps))
}

// current returns the board that was visited last.
func (w *walker) current() *pooledBoard { return &w.path[len(w.path)-1].pooledBoard }

// exhausted reports whether every board has been visited.
func (w *walker) exhausted() bool { return len(w.path) == 0 }

// advance goes to a board not visited before, or reports false if the walk is exhausted or stopped.
func (w *walker) advance(m *meter.Meter) bool {
	for len(w.path) > 0 {
		last := &w.path[len(w.path)-1]
		if last.left == 0 {
			w.path = w.path[:len(w.path)-1]
			continue
		}
		if !m.Allow(w.bytes()) || !m.Spend() {
			return false
		}
		last.left--
		s, next := last.steps[last.left], waypoint{pooledBoard: last.pooledBoard, key: last.key}
		next.key.toggle(s.Card(), next.Cell[s.Card()])
		next.key.toggle(s.Card(), s.To())
		if w.seen.get(next.key) == 0 {
			next.play(&w.variant, s)
			w.visit(next)
			return true
		}
	}
	return false
}

// bytes counts the path twice, for the room that a slice keeps in hand.
func (w *walker) bytes() int64 {
	return w.seen.bytes() + 2*int64(len(w.path))*int64(unsafe.Sizeof(waypoint{}))
}

// line returns the steps to the current board.
func (w *walker) line() []step {
	line := make([]step, len(w.path)-1)
	for i := range line {
		line[i] = w.path[i].steps[w.path[i].left]
	}
	return line
}
