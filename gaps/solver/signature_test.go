package solver_test

import (
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

// signature is the nodes spent on a fixed set of deals. Any change to the
// search moves it; when that is meant, raise survey.Engine as well.
const signature = 919180

func spendOnFixedDeals(t testing.TB, s *solver.Solver) (nodes int64) {
	for _, name := range gaps.RuleSets()[:6] {
		rules, _ := gaps.ParseRules(name)
		for number := uint32(1); number <= 5; number++ {
			nodes += s.Solve(t.Context(), deal(t, number, rules, 13), search.Limits{Nodes: 60_000}).Nodes
		}
	}
	return nodes
}

func TestNodeSignature(t *testing.T) {
	if nodes := spendOnFixedDeals(t, new(solver.Solver)); nodes != signature {
		t.Errorf("the search spent %d nodes, not %d", nodes, signature)
	}
}

func BenchmarkSolve(b *testing.B) {
	var s solver.Solver
	var nodes int64
	for b.Loop() {
		nodes += spendOnFixedDeals(b, &s)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(nodes), "ns/node")
}
