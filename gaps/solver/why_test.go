package solver_test

import (
	"strings"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

func TestAShortLossIsGivenInWords(t *testing.T) {
	const want = "can never leave"
	if why := solver.WhyLost(deal(t, 79, gaps.Rules{}, 13).Tableau); !strings.Contains(why, want) {
		t.Errorf("deal 79: %q", why)
	}
}

func TestOnlyALostTableauHasAReason(t *testing.T) {
	reasons := 0
	for number := range uint32(600) {
		p := deal(t, number+1, gaps.Rules{FixedSuits: number%3 == 1, LockedTwos: number%3 == 2}, 4)
		if why := solver.WhyLost(p.Tableau); why != "" {
			reasons++
			if naiveWins(p, false, map[gaps.Position]bool{}) {
				t.Fatalf("%v can be won, but: %s", p, why)
			}
		}
	}
	if reasons < 50 {
		t.Errorf("only %d reasons", reasons)
	}
}

func TestDisablingARuleChangesTheSearchButNoVerdict(t *testing.T) {
	var usual, s solver.Solver
	for _, rule := range solver.PruningRules() {
		if err := s.Disable([]string{rule}); err != nil {
			t.Fatal(err)
		}
		changed := false
		for number := uint32(1); number <= 40; number++ {
			p := deal(t, number, gaps.Rules{}, 6)
			want, got := usual.Solve(t.Context(), p, search.Limits{}), s.Solve(t.Context(), p, search.Limits{})
			changed = changed || got.Nodes != want.Nodes
			if got.Verdict != want.Verdict {
				t.Errorf("deal %d is %s, but %s without %s", number, want.Verdict, got.Verdict, rule)
			}
		}
		if !changed {
			t.Errorf("%s was not turned off", rule)
		}
	}
	if s.Disable([]string{"luck"}) == nil {
		t.Error("an unknown rule was accepted")
	}
}
