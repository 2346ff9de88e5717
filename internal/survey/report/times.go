package report

import (
	"math"
	"slices"

	"github.com/patience/patience/internal/survey/chart"
)

// Search times are counted in steps of 6%, from a microsecond to four months.
const (
	stepsPerDecade    = 40
	firstDecade       = -6
	steps             = 13*stepsPerDecade + 1
	shortest, longest = 1e-6, 1e7
)

// times is how long the deals of a series took to decide, in fixed memory.
type times struct {
	decided [steps]uint32 // by the first step that is not sooner
	longest float64       // of any search, decided or not
}

func stepSeconds(step int) float64 { return math.Pow(10, firstDecade+float64(step)/stepsPerDecade) }

func (t *times) add(seconds float64, decided bool) {
	if seconds < 0 {
		return
	}
	seconds = min(max(seconds, shortest), longest)
	t.longest = max(t.longest, seconds)
	if decided {
		t.decided[int(math.Ceil((math.Log10(seconds)-firstDecade)*stepsPerDecade-1e-9))]++
	}
}

// curve gives the share of all deals that were decided within each time. It is empty if no time is known.
func (t *times) curve(deals int64) []chart.Point {
	first := slices.IndexFunc(t.decided[:], func(n uint32) bool { return n > 0 })
	if first < 0 {
		return nil
	}
	points := []chart.Point{{Seconds: stepSeconds(max(first-1, 0))}}
	var sum int64
	for step := first; step < steps && stepSeconds(step-1) < t.longest; step++ {
		sum += int64(t.decided[step])
		points = append(points, chart.Point{Seconds: min(stepSeconds(step), t.longest), Percent: 100 * float64(sum) / float64(deals)})
	}
	return points
}
