package solver_test

import (
	"context"
	"fmt"
	"time"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

func Example() {
	start, _ := gaps.Deal(1, gaps.Book(), 13)
	var s solver.Solver
	result := s.Solve(context.Background(), start, search.Limits{Time: time.Minute})
	end, _ := start.Replay(result.Moves)
	fmt.Println(result.Verdict, end.Won())
	// Output: winnable true
}
