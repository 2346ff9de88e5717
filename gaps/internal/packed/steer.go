package packed

import (
	"math"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/internal/meter"
)

// Steer searches until the meter stops for the best place to leave a tableau:
// a blocked board or, if anyTime is set, any board. Worth rates the runs, by
// suit, in units of which 256 are a clear gain. A win, should it meet one, beats all.
func (e *Engine) Steer(m *meter.Meter, t gaps.Tableau, anyTime bool, worth func(runs [4]int) int32) []gaps.Move {
	line := e.steer(t, anyTime, worth, m.Spend)
	if anyTime {
		return tidyExit(t, line)
	}
	return tidy(t, line)
}

// steer is Steer without the tidying. It asks before each trial whether there may be another.
func (e *Engine) steer(t gaps.Tableau, anyTime bool, worth func(runs [4]int) int32, another func() bool) []step {
	b, v := pack(t, false)
	var best, line []step
	bestWorth := int32(math.MinInt32)
	merit := func(a *annealer) int32 {
		line = append(append(line[:0], a.held[:a.kept]...), a.trial...)
		length, value := len(line), worth(a.trialEnd.runs(&v))
		if anyTime {
			length, value = bestStop(b, &v, line, worth)
		} else if !a.trialEnd.blocked(&v) {
			return value // the playout ended only because it would have repeated a step
		}
		if value > bestWorth {
			best, bestWorth = slices.Clone(line[:length]), value
		}
		return value
	}
	e.first.annealer.start(b, v, 1)
	for another() {
		if e.first.annealer.try(merit) {
			return slices.Clone(e.first.annealer.held)
		}
	}
	return best
}

// bestStop returns how many steps of a line lead to its worthiest runs, and their worth.
func bestStop(b pooledBoard, v *variant, line []step, worth func([4]int) int32) (length int, best int32) {
	best = worth(b.runs(v))
	for i, s := range line {
		b.play(v, s)
		// Only a card that comes to its home column can lengthen a run.
		if s.To()%stride != s.Card()%stride {
			continue
		}
		if value := worth(b.runs(v)); value > best {
			length, best = i+1, value
		}
	}
	return length, best
}

// WinsWithin reports whether the annealer alone, from that seed, wins in so many tries.
func (e *Engine) WinsWithin(t gaps.Tableau, tries int, seed uint64) bool {
	b, v := pack(t, true)
	e.first.annealer.start(b, v, board.Random(seed))
	for range tries {
		if e.first.annealer.try(orderliness) {
			return true
		}
	}
	return false
}
