package gaps_test

import (
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

// Blue Moon is the one game whose fixed suits are not in pack order.
func TestTheSolverAgreesWithAPlainSearchAtBlueMoon(t *testing.T) {
	var wins func(p gaps.Position, seen map[gaps.Position]bool) bool
	wins = func(p gaps.Position, seen map[gaps.Position]bool) bool {
		seen[p] = true
		for _, move := range p.Moves() {
			if next := must(p.Play(move)); !seen[next] && wins(next, seen) {
				return true
			}
		}
		return p.Won()
	}
	var s solver.Solver
	rules, won := must(gaps.ParseRules("blue-moon+redeals=0")), 0
	for number := range uint32(400) {
		p := must(gaps.Deal(number+1, rules, 4+int(number%3)))
		want, got := wins(p, map[gaps.Position]bool{}), s.Solve(t.Context(), p, search.Limits{}).Verdict
		if why := solver.WhyLost(p.Tableau); want != (got == search.Winnable) || want && why != "" {
			t.Fatalf("%v is called %s: %s", p, got, why)
		}
		if want {
			won++
		}
	}
	if won < 40 || won > 360 {
		t.Errorf("%d of 400 were won", won)
	}
}
