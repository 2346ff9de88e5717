package packed

import "sync/atomic"

// busyMark returns where a move is marked as being searched, and with what.
func (m *memory) busyMark(k key, move step) (*atomic.Uint64, uint64) {
	k.toggle(move.Card(), move.To())
	return &m.busy[k.low%uint64(len(m.busy))], k.low
}

// mark tells the other threads which moves the path has taken.
func (pr *prover) mark() {
	for ; pr.marked < len(pr.path)-1; pr.marked++ {
		f := &pr.path[pr.marked]
		place, mark := pr.busyMark(f.key, f.moves[f.left])
		place.Store(mark)
	}
}

func (pr *prover) unmark(kept int) {
	for ; pr.marked > kept; pr.marked-- {
		f := &pr.path[:pr.marked][pr.marked-1]
		place, _ := pr.busyMark(f.key, f.moves[f.left])
		place.Store(0)
	}
}

// avoidBusy brings up a move that no other thread is searching, if there is one.
func (pr *prover) avoidBusy(f *frame) {
	untried := f.moves[:f.left]
	for i := len(untried) - 1; i >= 0; i-- {
		if place, mark := pr.busyMark(f.key, untried[i]); place.Load() != mark {
			free := untried[i]
			copy(untried[i:], untried[i+1:])
			untried[len(untried)-1] = free
			return
		}
	}
}
