package packed

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// Engine keeps the searches' memory for reuse. The zero value is ready, for one goroutine.
type Engine struct {
	Off    Pruning // the rules that a search goes without
	memory memory
	first  worker
	walker walker
}

// Most searches end before this many nodes, and start no second thread.
const nodesAlone = 10_000

// Win looks for a win without a redeal. It gives the verdict Unknown when the
// meter stops, or as soon as it asks enough and is told true.
func (e *Engine) Win(m *meter.Meter, t gaps.Tableau, enough func() bool) (search.Verdict, []gaps.Move) {
	if t.Won() {
		return search.Winnable, []gaps.Move{}
	}
	if e.Off&pooledRows != 0 {
		return e.walk(m, t, enough)
	}
	e.memory.reset(t.Rules())
	defer e.memory.release()
	var others helpers
	defer others.stop()
	w := &e.first
	w.start(t, &e.memory, e.Off, 0)
	for began := m.Nodes(); ; {
		nodes := w.work()
		if !m.Charge(nodes + others.nodes.Swap(0)) {
			return search.Unknown, nil
		}
		if done := others.done.Load(); done != nil {
			w = done
		}
		switch {
		case w.outcome == won:
			return search.Winnable, tidy(t, unpool(t, w.win))
		case w.outcome == lost:
			return search.Unwinnable, nil
		case !m.Allow(e.memory.bytes()+others.bytes) || enough():
			return search.Unknown, nil
		case others.bytes == 0 && m.Threads() > 1 && m.Nodes()-began >= nodesAlone:
			others.start(m, t, e)
		}
	}
}

// walk is Win by the plain rules alone.
func (e *Engine) walk(m *meter.Meter, t gaps.Tableau, enough func() bool) (search.Verdict, []gaps.Move) {
	b, v := pack(t, false)
	defer e.walker.seen.reset()
	for e.walker.start(b, v); e.walker.advance(m) && (m.Nodes()%1024 != 0 || !enough()); {
		if e.walker.current().won(&v) {
			return search.Winnable, tidy(t, e.walker.line())
		}
	}
	if e.walker.exhausted() {
		return search.Unwinnable, nil
	}
	return search.Unknown, nil
}
