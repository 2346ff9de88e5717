package gaps_test

import (
	"fmt"
	"testing"

	"github.com/patience/patience/gaps"
)

// A search of your own can keep one buffer for each depth.
func ExampleTableau_AppendMoves() {
	start, _ := gaps.Deal(1, gaps.Book(), 13)
	buffer := make([]gaps.Move, 0, 17)
	allocations := testing.AllocsPerRun(10, func() { buffer = start.AppendMoves(buffer[:0]) })
	fmt.Println(buffer, allocations)
	// Output: [7H 4C 5H 3C] 0
}

func ExampleTableau_Play() {
	start, _ := gaps.Deal(1, gaps.Rules{Redeals: 1, AnyTime: true}, 13)
	next, _ := start.Tableau.Play(start.Moves()[0])
	fmt.Println(next.Cards()[0])
	_, err := next.Play(gaps.Redeal)
	fmt.Println(err)
	// Output:
	// [6H 7H QS 2D 4S TH 2H QD 3C -- 8S 8D JH]
	// a tableau alone does not say what its redeal will bring
}
