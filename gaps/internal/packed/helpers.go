package packed

import (
	"sync"
	"sync/atomic"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/meter"
)

// helpers are the threads of a search other than the caller's, which alone may use the meter.
type helpers struct {
	running sync.WaitGroup
	stopped atomic.Bool
	nodes   atomic.Int64 // not yet charged to the meter
	done    atomic.Pointer[worker]
	bytes   int64
}

func (h *helpers) start(m *meter.Meter, t gaps.Tableau, e *Engine) {
	const workerBytes = 512 << 10
	count := min(int64(m.Threads()-1), m.Memory()/8/workerBytes)
	h.bytes = count * workerBytes
	room := m.Memory() - h.bytes
	e.memory.helpers = int(count)
	for i := range count {
		h.running.Go(func() {
			w := new(worker)
			w.start(t, &e.memory, e.Off, int(i)+1)
			for w.outcome == undecided && !h.stopped.Load() && e.memory.bytes() <= room {
				h.nodes.Add(w.work())
			}
			if w.outcome != undecided {
				h.done.Store(w)
			}
		})
	}
}

func (h *helpers) stop() {
	h.stopped.Store(true)
	h.running.Wait()
}
