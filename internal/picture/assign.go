package picture

import (
	"math"
	"slices"
)

// assign gives each row of a square table its own column, so that the total score is greatest.
// It is the Hungarian method: rows join one by one, each along the cheapest path of reassignments that ends at a free column.
func assign(scores [][]float64) (columnOf []int) {
	n := len(scores)
	rowPrice, columnPrice := make([]float64, n), make([]float64, n+1)
	rowOf := slices.Repeat([]int{-1}, n+1) // column n stands for the start of a path
	for joining := range n {
		rowOf[n] = joining
		slack := slices.Repeat([]float64{math.Inf(1)}, n)
		cameFrom := make([]int, n)
		reached := make([]bool, n+1)
		at := n
		for rowOf[at] >= 0 {
			reached[at] = true
			row, nearest := rowOf[at], -1
			for column := range n {
				if reached[column] {
					continue
				}
				if cost := -scores[row][column] - rowPrice[row] - columnPrice[column]; cost < slack[column] {
					slack[column], cameFrom[column] = cost, at
				}
				if nearest < 0 || slack[column] < slack[nearest] {
					nearest = column
				}
			}
			step := slack[nearest]
			for column, isReached := range reached {
				if isReached {
					rowPrice[rowOf[column]] += step
					columnPrice[column] -= step
				} else {
					slack[column] -= step
				}
			}
			at = nearest
		}
		for ; at != n; at = cameFrom[at] {
			rowOf[at] = rowOf[cameFrom[at]]
		}
	}
	columnOf = make([]int, n)
	for column, row := range rowOf[:n] {
		columnOf[row] = column
	}
	return columnOf
}

// margins gives, for each row, how much less the best assignment scores in which that row has a different column.
// Columns that are alike do not count as different.
//
// Any other assignment passes columns round in cycles, so the margin is the cheapest cycle through the row.
// Floyd and Warshall's method finds them all.
func margins(scores [][]float64, columnOf []int, alike func(a, b int) bool) []float64 {
	n := len(scores)
	loss := func(row, giver int) float64 { return scores[row][columnOf[row]] - scores[row][columnOf[giver]] }
	chain := make([][]float64, n)
	for row := range n {
		for giver := range n {
			chain[row] = append(chain[row], loss(row, giver))
		}
	}
	for via := range n {
		for from := range n {
			for to := range n {
				// The allowance keeps rounding errors from growing round the cycles that cost nothing.
				if cost := chain[from][via] + chain[via][to]; cost < chain[from][to]-1e-9 {
					chain[from][to] = cost
				}
			}
		}
	}
	least := slices.Repeat([]float64{math.Inf(1)}, n)
	for row := range n {
		for giver := range n {
			if !alike(columnOf[row], columnOf[giver]) {
				least[row] = min(least[row], loss(row, giver)+chain[giver][row])
			}
		}
	}
	return least
}
