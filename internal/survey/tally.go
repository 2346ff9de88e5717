package survey

import (
	"math"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

// State is what is known of one deal. Won and Lost stand for a solver's verdicts too.
type State uint8

// The states. The zero value is a deal with no result.
const (
	Unknown State = iota + 1
	Won
	Lost
)

// Decided reports whether the state is Won or Lost.
func (s State) Decided() bool { return s == Won || s == Lost }

// Contradicts reports whether two results cannot both be true of one deal.
func (s State) Contradicts(other State) bool { return s.Decided() && other.Decided() && s != other }

func stateOf(verdict search.Verdict) State {
	switch verdict {
	case search.Winnable:
		return Won
	case search.Unwinnable:
		return Lost
	case search.Unknown:
		return Unknown
	}
	return 0
}

func stateAfter(outcome table.Outcome) State {
	switch outcome {
	case table.Won:
		return Won
	case table.Lost:
		return Lost
	}
	return 0
}

// Tally counts each deal once. It takes about three bits for each deal of a
// range, and two bytes for each of a scattered few. The zero value is empty.
type Tally struct {
	won, lost, unknown roaring.Bitmap
}

// State returns what is known of a deal.
func (t *Tally) State(deal uint32) State {
	switch {
	case t.won.Contains(deal):
		return Won
	case t.lost.Contains(deal):
		return Lost
	case t.unknown.Contains(deal):
		return Unknown
	}
	return 0
}

// Add takes a result, unless the deal is already decided, and returns what was known before.
func (t *Tally) Add(deal uint32, state State) (before State) {
	before = t.State(deal)
	if before.Decided() || before == state {
		return before
	}
	if before == Unknown {
		t.unknown.Remove(deal)
	}
	switch state {
	case Won:
		t.won.Add(deal)
	case Lost:
		t.lost.Add(deal)
	case Unknown:
		t.unknown.Add(deal)
	}
	return before
}

// WonDespite returns the first deal that t has as won and proofs has as lost.
func (t *Tally) WonDespite(proofs *Tally) (deal uint32, found bool) {
	if !t.won.Intersects(&proofs.lost) {
		return 0, false
	}
	return roaring.And(&t.won, &proofs.lost).Minimum(), true
}

// Counts returns the totals.
func (t *Tally) Counts() Counts {
	return Counts{int64(t.won.GetCardinality()), int64(t.lost.GetCardinality()), int64(t.unknown.GetCardinality())}
}

// Counts is how many deals are in each state.
type Counts struct{ Won, Lost, Unknown int64 }

// Deals returns how many there are in all.
func (c Counts) Deals() int64 { return c.Won + c.Lost + c.Unknown }

// Percent returns a number of deals as a share of all.
func (c Counts) Percent(deals int64) float64 {
	return 100 * float64(deals) / float64(max(c.Deals(), 1))
}

// Interval returns the 95% Wilson interval of the win rate, in percent. As in Blake
// and Gent, unknown deals count as lost for its lower end and as won for its upper.
func (c Counts) Interval() (low, high float64) {
	return 100 * wilsonLow(c.Won, c.Deals()), 100 * (1 - wilsonLow(c.Lost, c.Deals()))
}

func wilsonLow(successes, trials int64) float64 {
	if successes == 0 {
		return 0
	}
	const z = 1.959963984540054 // the normal distribution's 97.5th percentile
	k, n := float64(successes), float64(trials)
	return (k + z*z/2 - z*math.Sqrt(k*(n-k)/n+z*z/4)) / (n + z*z)
}
