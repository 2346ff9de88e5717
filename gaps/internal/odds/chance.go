// Package odds estimates how often the tableau that a Gaps redeal brings is won,
// from the runs that it keeps. It has one logistic model for the coach and one for
// the method, which gaps/internal/odds/fit fits.
package odds

import (
	"math"

	"github.com/patience/patience/gaps"
)

// Unit is the weight that multiplies the odds by e.
const Unit = 256

// Variants counts the tables of weights: one for each way of treating 2s and of placing gaps.
const Variants = 6

// Where each group of weights starts in a table. The last two are scales of 13
// steps, kept twice: for when every row has a run, and for when one has none.
const (
	byEmptyRows = 0                 // rows with no run, 0 to 4, for a small, a middling and a large tableau
	byRowLeft   = byEmptyRows + 3*5 // the cards that a run lacks
	byTotalLeft = byRowLeft + 2*13  // all the cards lacking, in fours
	// Weights is the size of a table.
	Weights = byTotalLeft + 2*13
)

// Variant says which table serves a set of rules.
func Variant(rules gaps.Rules) int {
	variant := 0
	switch {
	case rules.FixedSuits:
		variant = 4
	case rules.LockedTwos:
		variant = 2
	}
	if rules.RandomGaps {
		variant++
	}
	return variant
}

// Terms appends the places in a table of the weights that add up to the log-odds.
func Terms(terms []int, runs [gaps.Rows]int, ranks int) []int {
	empty, total := 0, 0
	for _, run := range runs {
		total += ranks - 1 - run
		if run == 0 {
			empty++
		}
	}
	half, size := 13*min(empty, 1), (ranks-gaps.MinRanks)/4
	for _, run := range runs {
		if run > 0 {
			terms = append(terms, byRowLeft+half+ranks-1-run)
		}
	}
	return append(terms, byEmptyRows+5*size+empty, byTotalLeft+half+total/4)
}

// Next reports whether the weight after this one is its neighbour on a scale, so that the two should be alike.
func Next(weight int) bool { return weight >= byRowLeft && (weight-byRowLeft)%13 < 12 }

// LogOdds rates the runs in Units. It uses only integers, so a choice made by it is the same on every machine.
func LogOdds(rules gaps.Rules, runs [gaps.Rows]int, ranks int) (sum int32) {
	table := &weights[Variant(rules)]
	for _, term := range Terms(make([]int, 0, gaps.Rows+2), runs, ranks) {
		sum += int32(table[term])
	}
	return sum
}

// Chance turns LogOdds into a chance from 0 to 1.
func Chance(logOdds int32) float64 { return 1 / (1 + math.Exp(-float64(logOdds)/Unit)) }
