package packed

import (
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/internal/meter"
)

const (
	// The annealer has this many trials to find the first line to beat.
	firstLineTrials = 5000
	// The prover looks at its limits once in this many nodes.
	nodesBetweenChecks = 1024
)

// LongestRuns returns a line to a block with as many cards in runs as it could
// find before the meter stopped, and reports whether it proved that no line has more.
//
// The prover is asked for one card more than the best line has, until it shows that there is no
// such line. What cannot reach one target cannot reach a higher one, so its table serves throughout.
func (e *Engine) LongestRuns(m *meter.Meter, t gaps.Tableau) (moves []gaps.Move, proved bool) {
	best, inRuns := playToBlock(t, e.firstLine(m, t))

	e.memory.reset(t.Rules())
	defer e.memory.release()
	e.memory.pools.keepsLost = true
	g, pr := &e.first.game, &e.first.main
	root := g.open(t, &e.memory.pools)
	for inRuns < gaps.Rows*(t.Ranks()-1) {
		g.target = inRuns + 1
		pr.reset(g, &e.memory, e.Off)
		result := pr.searchWithin(m, &root)
		if result != won {
			return tidyEnding(t, best), result == lost
		}
		best, inRuns = playToBlock(t, unpoolTo(t, pr.line, g.target))
	}
	return tidyEnding(t, best), true
}

// firstLine returns the annealer's line to long runs.
func (e *Engine) firstLine(m *meter.Meter, t gaps.Tableau) []step {
	worth := func(runs [4]int) int32 { return int32(runs[0]+runs[1]+runs[2]+runs[3]) * board.LinkMerit }
	trials := 0
	return e.steer(t, false, worth, func() bool {
		trials++
		return trials <= firstLineTrials && m.Spend()
	})
}

// searchWithin searches from a position until it is decided or the meter stops.
func (pr *prover) searchWithin(m *meter.Meter, p *position) outcome {
	result := pr.start(p, nil)
	for result == undecided && m.Allow(pr.memory.bytes()) && m.Charge(nodesBetweenChecks) {
		result = pr.run(nodesBetweenChecks)
	}
	return result
}

// playToBlock takes a line on to a block, and counts the cards then in runs. It moves no 2 that
// heads a run, so no run gets shorter and play cannot go round in a circle. While a 2 could
// move from one head to another, some other 2 could take that head, so it does end at a block.
func playToBlock(t gaps.Tableau, line []step) (longer []step, inRuns int) {
	b, v := pack(t, false)
	for _, s := range line {
		b.play(&v, s)
	}
	keepsRuns := func(s step) bool { return !board.IsTwo(s.Card()) || !b.Leads(s.Card()) }
	var buffer [maxSteps]step
	for {
		steps := b.steps(&v, &buffer)
		i := slices.IndexFunc(steps, keepsRuns)
		if i < 0 {
			return line, b.inRuns(&v)
		}
		line = append(line, steps[i])
		b.play(&v, steps[i])
	}
}
