package survey

import (
	"math"

	"github.com/patience/patience/internal/survey/batch"
)

// Paired sets two series side by side, over the deals that both have.
type Paired struct {
	counts                [Lost + 1][Lost + 1]int64 // by the first's state, and then the second's
	OnlyFirst, OnlySecond batch.Deals               // won by one, and lost by the other
	OpenDeals             batch.Deals               // unknown in either
}

// Pair compares two tallies.
func Pair(first, second *Tally) (p Paired) {
	for deal, a := range first.All {
		b := second.State(deal)
		if b == 0 {
			continue
		}
		switch p.counts[a][b]++; {
		case a == Unknown || b == Unknown:
			p.OpenDeals.Append(deal)
		case a == Won && b == Lost:
			p.OnlyFirst.Append(deal)
		case a == Lost && b == Won:
			p.OnlySecond.Append(deal)
		}
	}
	return p
}

// Both returns how many deals both won.
func (p *Paired) Both() int64 { return p.counts[Won][Won] }

// Neither returns how many deals both lost.
func (p *Paired) Neither() int64 { return p.counts[Lost][Lost] }

// Deals returns how many deals both have.
func (p *Paired) Deals() int64 {
	return p.Both() + p.Neither() + p.OnlyFirst.Count() + p.OnlySecond.Count() + p.OpenDeals.Count()
}

// Interval returns Tango's 95% score interval of the first win rate less the second, in points.
// For its lower end the first's unknowns count as lost and the second's as won, and for its upper the reverse.
func (p *Paired) Interval() (low, high float64) {
	c, deals := &p.counts, p.Deals()
	mayLead := c[Won][Lost] + c[Won][Unknown] + c[Unknown][Lost] + c[Unknown][Unknown]
	mayTrail := c[Lost][Won] + c[Lost][Unknown] + c[Unknown][Won] + c[Unknown][Unknown]
	return 100 * tangoLow(c[Won][Lost], mayTrail, deals), -100 * tangoLow(c[Lost][Won], mayLead, deals)
}

// tangoLow finds by bisection the least difference that the score test does not reject.
func tangoLow(leads, trails, pairs int64) float64 {
	b := float64(leads)
	c := float64(trails)
	n := float64(pairs)
	rejected, kept := -1.0, (b-c)/n
	for range 64 {
		d := (rejected + kept) / 2
		// The likeliest chance of trailing, given the difference d, is the root of a quadratic.
		linear := (2*n-b+c)*d - b - c
		trail := (math.Sqrt(max(linear*linear+8*n*c*d*(1-d), 0)) - linear) / (4 * n)
		if b-c-n*d > z*math.Sqrt(max(n*(2*trail+d*(1-d)), 0)) {
			rejected = d
		} else {
			kept = d
		}
	}
	return kept
}
