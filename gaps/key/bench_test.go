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
