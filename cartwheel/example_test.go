package cartwheel_test

import (
	"fmt"

	"github.com/patience/patience/cartwheel"
)

func Example() {
	start := cartwheel.Deal(1, cartwheel.Rules{})
	next, _ := start.Play(cartwheel.Build(2, cartwheel.Hub))
	fmt.Printf("%v %d\n", next.Hub(), next.PackLeft())

	_, err := next.Play(cartwheel.Build(cartwheel.Heap, cartwheel.Spoke))
	fmt.Println(err)
	// Output:
	// [AS KS] 81
	// the heap is empty
}

func ExampleParseRules() {
	rules, _ := cartwheel.ParseRules("pack-first+strict-heap")
	fmt.Println(rules.Refill == cartwheel.PackFirst, rules.StrictHeap)
	// Output: true true
}

func ExampleParseMove() {
	move, _ := cartwheel.ParseMove("7@spoke")
	fmt.Println(move.Source(), move.Target())
	// Output: 7 spoke
}
