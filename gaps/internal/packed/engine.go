package packed

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// Engine keeps the searches' memory for reuse. The zero value is ready, for one goroutine.
type Engine struct {
	Off      Pruning // the rules that a search goes without
	walker   walker
	annealer annealer
}

// Win looks for a win without a redeal. It gives the verdict Unknown when the
// meter stops, or as soon as it asks enough and is told true.
//
// The annealer finds most wins and the walker makes all proofs, so they take turns.
func (e *Engine) Win(m *meter.Meter, t gaps.Tableau, enough func() bool) (search.Verdict, []gaps.Move) {
	b, v := pack(t, e.Off&pooledTwos == 0)
	if b.won(&v) {
		return search.Winnable, []gaps.Move{}
	}
	e.walker.start(b, v, pruning{e.Off&reachTest == 0, e.Off&commutingMoves == 0, e.Off&sleepSets == 0})
	defer e.walker.seen.clear()
	var runs restarts
	for round := 0; ; round++ {
		walks, trials := shares(&v, round)
		for ; walks > 0 && e.walker.advance(m); walks-- {
			if e.walker.current().won(&v) {
				return search.Winnable, tidy(t, e.unpool(t, e.walker.line()))
			}
		}
		if e.walker.exhausted() {
			return search.Unwinnable, nil
		}
		for ; trials > 0 && m.Spend(); trials-- {
			if runs.beginsNew() {
				e.annealer.start(b, v, source(runs.count))
			}
			if e.annealer.try(orderliness) {
				return search.Winnable, tidy(t, e.unpool(t, e.annealer.held))
			}
		}
		if m.Stopped() || enough() {
			return search.Unknown, nil
		}
	}
}

// shares returns the nodes that the walker and the annealer get in a round.
func shares(v *variant, round int) (walks, trials int) {
	switch {
	case v.fixed || v.length < 9:
		return 448, 64 // most of the time goes on lost deals
	case round < 160:
		return 96, 416 // the annealer wins two deals in three by now
	case round < 1600:
		return 320, 192
	}
	return 416, 96
}

// Stored returns how many boards the search in progress remembers, and in how many bytes.
func (e *Engine) Stored() (boards, bytes int64) {
	for _, p := range e.walker.seen.pages[:e.walker.seen.inUse] {
		boards += int64(p.count)
	}
	return boards, e.walker.bytes()
}

func (e *Engine) unpool(t gaps.Tableau, line []step) []step {
	if e.Off&pooledTwos != 0 {
		return line
	}
	return unpool(t, line)
}
