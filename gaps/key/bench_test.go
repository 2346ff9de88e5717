package key_test

import (
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

func BenchmarkSmallest(b *testing.B) {
	start, _ := gaps.Deal(1, gaps.Book(), gaps.MaxRanks)
	win := new(solver.Solver).SolveTableau(b.Context(), start.Tableau, search.Limits{}).Moves
	var smallest key.Key
	for b.Loop() {
		smallest, _ = key.Smallest(b.Context(), start.Tableau, win, search.Limits{Nodes: 100_000})
	}
	b.ReportMetric(float64(smallest.Size()), "lines")
}

func BenchmarkCheck(b *testing.B) {
	keys := map[gaps.Tableau]key.Key{}
	for deal := range uint32(40) {
		start, _ := gaps.Deal(deal+1, gaps.Book(), gaps.MaxRanks)
		win := new(solver.Solver).SolveTableau(b.Context(), start.Tableau, search.Limits{Nodes: 50_000}).Moves
		if k, found := key.Smallest(b.Context(), start.Tableau, win, search.Limits{Nodes: 5000}); found {
			keys[start.Tableau] = k
		}
	}
	for b.Loop() {
		for start, k := range keys {
			if err := k.Check(start); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(keys)), "µs/key")
}
