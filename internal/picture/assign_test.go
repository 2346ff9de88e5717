package picture

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// eachPermutation is the naive twin of assign: it tries everything.
func eachPermutation(order []int, from int, visit func([]int)) {
	if from == len(order) {
		visit(order)
	}
	for i := from; i < len(order); i++ {
		order[from], order[i] = order[i], order[from]
		eachPermutation(order, from+1, visit)
		order[from], order[i] = order[i], order[from]
	}
}

func TestAssignmentAndMarginsAgreeWithTryingEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const n = 5
		score := rapid.Map(rapid.IntRange(-30, 0), func(i int) float64 { return float64(i) / 3 })
		scores := rapid.SliceOfN(rapid.SliceOfN(score, n, n), n, n).Draw(t, "scores")
		alike := func(a, b int) bool { return a == b || a+b == 1 } // columns 0 and 1 are both gaps
		total := func(columns []int) (sum float64) {
			for row, column := range columns {
				sum += scores[row][column]
			}
			return sum
		}
		best := assign(scores)
		want := slices.Repeat([]float64{math.Inf(1)}, n)
		eachPermutation(slices.Clone(best), 0, func(other []int) {
			loss := total(best) - total(other)
			if loss < -1e-6 {
				t.Fatalf("%v is better than %v", other, best)
			}
			for row := range other {
				if !alike(other[row], best[row]) {
					want[row] = min(want[row], loss)
				}
			}
		})
		got := margins(scores, best, alike)
		if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-6 }) {
			t.Fatalf("the margins are %v, want %v", got, want)
		}
	})
}
