package main

import (
	"math"
	"testing"

	"github.com/patience/patience/gaps/internal/odds"
)

// So few redeals could not show that the odds are a few points out. But the coach played these
// very ones for the fit, so any real change in its strength shows in how many it wins now.
func TestTheOddsAreThoseOfTodaysCoach(t *testing.T) {
	samples := checked(series(usualRedeals))
	play(samples)
	wins := countWins(samples)
	if drift := wins - odds.WinsWhenFitted; drift < -1 || drift > 1 {
		t.Errorf("the coach wins %d of these redeals, but won %d when the odds were fitted: run go run ./gaps/internal/odds/fit", wins, odds.WinsWhenFitted)
	}

	var expected, variance float64
	for _, s := range samples {
		chance := odds.Chance(odds.LogOdds(s.rules, s.runs, s.ranks))
		expected += chance
		variance += chance * (1 - chance)
	}
	if math.Abs(float64(wins)-expected) > 2.5*math.Sqrt(variance) {
		t.Errorf("the odds expect %.0f wins, but the coach has %d", expected, wins)
	}
}
