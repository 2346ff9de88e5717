package survey

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

// pairOf makes as many deals of each pair of states as the table says.
func pairOf(table map[[2]State]int) *Paired {
	var first, second Tally
	deal := uint32(0)
	for states, deals := range table {
		for range deals {
			deal++
			first.Add(deal, states[0])
			second.Add(deal, states[1])
		}
	}
	first.Add(deal+1, Won) // deals with no partner
	second.Add(deal+2, Lost)
	p := Pair(&first, &second)
	return &p
}

// The table is that of Cavo et al. (2012). The interval is the one that the R package contingencytables,
// the companion to Statistical Analysis of Contingency Tables, gives for it in tests/testthat/test-ch8.R.
func TestThePublishedTangoInterval(t *testing.T) {
	p := pairOf(map[[2]State]int{{Won, Won}: 59, {Won, Lost}: 6, {Lost, Won}: 16, {Lost, Lost}: 80})
	low, high := p.Interval()
	if got := fmt.Sprintf("%d %d %d %d: %.2f to %.2f", p.Both(), p.OnlyFirst.Count(), p.OnlySecond.Count(), p.Neither(), low, high); got != "59 6 16 80: -12.40 to -0.54" {
		t.Errorf("got %s", got)
	}
}

func TestTheIntervalCoversHoweverTheUnknownsFall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		open, settled := map[[2]State]int{}, map[[2]State]int{}
		truth := rapid.SampledFrom([]State{Won, Lost})
		for range rapid.IntRange(1, 8).Draw(t, "kinds") {
			is := [2]State{truth.Draw(t, "first"), truth.Draw(t, "second")}
			known, deals := is, rapid.IntRange(1, 40).Draw(t, "deals")
			for side := range known {
				if rapid.IntRange(0, 3).Draw(t, "unknown") == 0 {
					known[side] = Unknown
				}
			}
			open[known] += deals
			settled[is] += deals
		}
		wideLow, wideHigh := pairOf(open).Interval()
		low, high := pairOf(settled).Interval()
		if !(-100 <= wideLow && wideLow <= low+1e-9 && low < high && high <= wideHigh+1e-9 && wideHigh <= 100) {
			t.Fatalf("%v gives %v to %v, and %v gives %v to %v", open, wideLow, wideHigh, settled, low, high)
		}
	})
}

// One rule set often only takes moves away from another, so that the second never leads.
func TestTheIntervalHoldsTheTruth95TimesIn100(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, chance := range []struct{ lead, trail float64 }{{0.2, 0.1}, {0.05, 0}} {
		held := 0
		for range 2000 {
			var leads, trails int64
			for range 300 {
				if x := dice.Float64(); x < chance.lead {
					leads++
				} else if x < chance.lead+chance.trail {
					trails++
				}
			}
			if truth := chance.lead - chance.trail; tangoLow(leads, trails, 300) <= truth && truth <= -tangoLow(trails, leads, 300) {
				held++
			}
		}
		if held < 1870 || held > 1940 {
			t.Errorf("%+v: held %d times in 2,000", chance, held)
		}
	}
}
