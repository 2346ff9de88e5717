package packed

import (
	"sync/atomic"

	"github.com/patience/patience/gaps"
)

// memory is what the provers of one search share.
type memory struct {
	lost  table // by position: the pool of all its layouts that are proved lost
	pools pools

	helpers int // the threads that share it, besides the first
	// busy holds the moves that some thread has long been searching, which the others try last.
	busy [1 << 10]atomic.Uint64
}

func (m *memory) reset(rules gaps.Rules) {
	m.pools.lockedTwos = rules.LockedTwos
	m.pools.keepsLost = false
	m.helpers = 0
	clear(m.busy[:])
	m.release()
}

// release forgets everything, and gives back all but a little memory.
func (m *memory) release() {
	m.lost.reset()
	m.pools.reset()
}

func (m *memory) bytes() int64 { return m.lost.bytes() + m.pools.bytes() }

// notLost returns the layouts of a position that are not yet proved lost, with all that they lead to, or nil if there are none.
func (m *memory) notLost(k key, rows *rowPool) *rowPool {
	switch id := m.lost.get(k); id {
	case 0:
		return rows
	case rows.id:
		return nil
	default:
		return m.pools.without(rows, m.pools.at(id))
	}
}

func (m *memory) noteLost(k key, rows *rowPool) {
	if id := m.lost.get(k); id != 0 {
		rows = m.pools.union(rows, m.pools.at(id))
	}
	m.lost.put(k, rows.id)
}
