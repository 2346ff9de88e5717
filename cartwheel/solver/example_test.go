package solver_test

import (
	"context"
	"fmt"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/search"
)

func ExampleSolver_Solve() {
	start := cartwheel.Deal(1, cartwheel.Rules{})
	var s solver.Solver
	result := s.Solve(context.Background(), start, search.Limits{Nodes: 100_000})
	end, _ := start.Replay(result.Moves)
	fmt.Println(result.Verdict, end.Won())
	// Output: winnable true
}
