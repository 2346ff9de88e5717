package shortest_test

import (
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/gaps/solver/shortest"
	"github.com/patience/patience/search"
)

func BenchmarkShorten(b *testing.B) {
	start, _ := gaps.Deal(1, gaps.Book(), gaps.MaxRanks)
	win := new(solver.Solver).SolveTableau(b.Context(), start.Tableau, search.Limits{}).Moves
	var shorter []gaps.Move
	for b.Loop() {
		shorter, _ = shortest.ShortenTableau(b.Context(), start.Tableau, win, search.Limits{Nodes: 200_000})
	}
	b.ReportMetric(float64(len(shorter)), "moves")
}
