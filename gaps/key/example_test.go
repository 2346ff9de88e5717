package key_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

// Find a win, reduce it to a key, and see that the key fails without one of its holds.
func Example() {
	ctx := context.Background()
	start, _ := gaps.Deal(2, gaps.Rules{}, 7)
	win := new(solver.Solver).SolveTableau(ctx, start.Tableau, search.Limits{})

	k, found := key.Smallest(ctx, start.Tableau, win.Moves, search.Limits{Nodes: 10_000})
	if !found {
		fmt.Println("no key")
		return
	}
	for _, line := range k.Lines(start.Tableau) {
		fmt.Println(line)
	}
	fmt.Println("It holds:", k.Check(start.Tableau) == nil)

	k.Holds = k.Holds[1:]
	if lost, ok := errors.AsType[*key.LosingOrder](k.Check(start.Tableau)); ok {
		fmt.Println("Without its first hold, it loses in", len(lost.Moves), "moves.")
	}
	// Output:
	// 2♦ goes to row 1.
	// Leave 5♦ at row 3, column 4 until 4♦ has moved to row 3, column 7.
	// 2♠ goes to row 4.
	// 2♥ goes to row 3.
	// Leave 5♥ at row 2, column 5 until 4♥ has moved to row 3, column 3.
	// It holds: true
	// Without its first hold, it loses in 28 moves.
}
