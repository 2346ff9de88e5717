package solver_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/search"
)

func TestDisablingRulesChangesTheSearchButNoVerdict(t *testing.T) {
	var usual, s solver.Solver
	choices := [][]string{solver.PruningRules()}
	for _, rule := range solver.PruningRules() {
		choices = append(choices, []string{rule})
	}
	changed, reasons := map[string]bool{}, 0
	rng := rand.New(rand.NewPCG(3, 4))
	for _, rules := range everyRuleSet() {
		for _, number := range packOnlyWins {
			start := cartwheel.Deal(number, rules)
			for _, p := range settleEndGames(start, usual.Solve(t.Context(), start, search.Limits{Nodes: 10_000}).Moves, rng) {
				if why := solver.WhyLost(p.Position); why != "" {
					reasons++
					if p.won {
						t.Fatalf("%v deal %d can be won, but: %s", rules, number, why)
					}
				}
				want := usual.Solve(t.Context(), p.Position, search.Limits{})
				for _, off := range choices {
					if err := s.Disable(off); err != nil {
						t.Fatal(err)
					}
					got := s.Solve(t.Context(), p.Position, search.Limits{Nodes: 1000})
					if got.Verdict != search.Unknown && got.Verdict != want.Verdict {
						t.Fatalf("%v deal %d is %s, but %s without %v", rules, number, want.Verdict, got.Verdict, off)
					}
					if got.Nodes != want.Nodes {
						changed[strings.Join(off, ",")] = true
					}
				}
			}
		}
	}
	if len(changed) < len(choices) || reasons == 0 {
		t.Errorf("%d reasons; only these changed a search: %v", reasons, changed)
	}
}
