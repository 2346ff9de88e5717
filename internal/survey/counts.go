package survey

import "math"

const z = 1.959963984540054 // the normal distribution's 97.5th percentile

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
	k, n := float64(successes), float64(trials)
	return (k + z*z/2 - z*math.Sqrt(k*(n-k)/n+z*z/4)) / (n + z*z)
}
