package solver_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

// hardDeal is lost under one-deal, by a proof of over 100,000 nodes.
const hardDeal = 1_000_000_017

func deal(t testing.TB, number uint32, rules gaps.Rules, ranks int) gaps.Position {
	t.Helper()
	p, err := gaps.Deal(number, rules, ranks)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// naiveWins tries everything that the plain rules allow.
func naiveWins(p gaps.Position, redeals bool, seen map[gaps.Position]bool) bool {
	if p.Won() || seen[p] {
		return p.Won()
	}
	seen[p] = true
	return slices.ContainsFunc(p.Moves(), func(m gaps.Move) bool {
		next, _ := p.Play(m)
		return (redeals || m != gaps.Redeal) && naiveWins(next, redeals, seen)
	})
}

func TestVerdictsAgreeWithANaiveSearchUnderEveryRuleSet(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var s solver.Solver
	verdicts := map[search.Verdict]int{}
	redealtWins := 0
	for i := range 1600 {
		rules := gaps.Rules{Redeals: i % 3, AnyTime: i&4 != 0, RandomGaps: i&8 != 0, LockedTwos: i&16 != 0, FixedSuits: i&32 != 0}
		p := deal(t, random.Uint32(), rules, 4+random.IntN(2))
		for range random.IntN(12) {
			if moves := p.Moves(); len(moves) > 0 {
				p, _ = p.Play(moves[random.IntN(len(moves))])
			}
		}
		result := s.Solve(t.Context(), p, search.Limits{})
		verdicts[result.Verdict]++
		redeals := slices.Contains(result.Moves, gaps.Redeal)
		if redeals {
			redealtWins++
		}
		switch {
		case result.Verdict == search.Unknown:
			t.Fatalf("%v: %v is undecided", rules, p)
		case result.Verdict == search.Unwinnable && naiveWins(p, true, map[gaps.Position]bool{}):
			t.Fatalf("%v: %v can be won", rules, p)
		case redeals && naiveWins(p, false, map[gaps.Position]bool{}):
			t.Fatalf("%v: %v needs no redeal", rules, p)
		}
	}
	if verdicts[search.Unwinnable] < 100 || verdicts[search.Winnable] < 100 || redealtWins < 100 {
		t.Errorf("the sample is lopsided: %v, %d wins with a redeal", verdicts, redealtWins)
	}
}

func TestWinsAreTidy(t *testing.T) {
	var s solver.Solver
	for number := uint32(1); number <= 36; number++ {
		rules, _ := gaps.ParseRules(gaps.RuleSets()[number%6])
		if number > 24 {
			rules = gaps.Rules{Redeals: 3, AnyTime: true, FixedSuits: true} // most wins need a redeal
		}
		start := deal(t, number, rules, 11)
		moves := s.Solve(t.Context(), start, search.Limits{Nodes: 40_000}).Moves
		seen := map[gaps.Position]bool{start: true}
		for i, p := 0, start; i < len(moves); i++ {
			if end, err := p.Replay(moves[i+1:]); err == nil && end.Won() {
				t.Errorf("deal %d: move %d of %v is idle", number, i+1, moves)
			}
			if p, _ = p.Play(moves[i]); seen[p] {
				t.Errorf("deal %d: move %d of %v repeats a position", number, i+1, moves)
			}
			seen[p] = true
		}
	}
}

func TestEachLimitGivesUnknownAndIsNamed(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	var s solver.Solver
	for want, c := range map[search.Limit]struct {
		ctx    context.Context
		limits search.Limits
	}{
		search.NodeLimit:   {t.Context(), search.Limits{Nodes: 5000}},
		search.TimeLimit:   {t.Context(), search.Limits{Time: time.Millisecond}},
		search.MemoryLimit: {t.Context(), search.Limits{Memory: 200_000}},
		search.Cancelled:   {cancelled, search.Limits{}},
	} {
		result := s.Solve(c.ctx, deal(t, hardDeal, gaps.Rules{}, 13), c.limits)
		if result.Verdict != search.Unknown || result.Stopped != want || result.Moves != nil {
			t.Errorf("want unknown at the limit %q, got %+v", want, result)
		}
	}
}

func TestALimitNeverMakesAProof(t *testing.T) {
	var s solver.Solver
	for number := uint32(1); number <= 30; number++ {
		p := deal(t, number, gaps.Rules{Redeals: 1, FixedSuits: true}, 6)
		full := s.Solve(t.Context(), p, search.Limits{})
		for nodes := int64(1); nodes < full.Nodes; nodes += 1 + nodes/4 {
			if cut := s.Solve(t.Context(), p, search.Limits{Nodes: nodes}); cut.Nodes > nodes || cut.Verdict != search.Unknown && cut.Verdict != full.Verdict {
				t.Fatalf("deal %d is %s, but with %d nodes: %+v", number, full.Verdict, nodes, cut)
			}
		}
	}
}

func TestASearchDoesNotDependOnTheOneBefore(t *testing.T) {
	var used solver.Solver
	for number := uint32(1); number <= 6; number++ {
		p, limits := deal(t, number, gaps.Book(), 13), search.Limits{Nodes: 30_000}
		again, fresh := used.Solve(t.Context(), p, limits), new(solver.Solver).Solve(t.Context(), p, limits)
		if again.Nodes != fresh.Nodes || !slices.Equal(again.Moves, fresh.Moves) {
			t.Errorf("deal %d: %+v, then %+v", number, fresh, again)
		}
	}
}

func TestTheInnerLoopsDoNotAllocate(t *testing.T) {
	var s solver.Solver
	p := deal(t, hardDeal, gaps.Rules{}, 13)
	if allocations := testing.AllocsPerRun(1, func() { s.Solve(t.Context(), p, search.Limits{Nodes: 50_000}) }); allocations > 100 {
		t.Errorf("50,000 nodes made %v allocations", allocations)
	}
}
