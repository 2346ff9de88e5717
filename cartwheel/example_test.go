package cartwheel_test

import (
	"fmt"

	"github.com/patience/patience/card"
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

func ExampleNewWheel() {
	rim := cartwheel.Deal(1, cartwheel.Rules{}).Rim() // or the 18 cards on a real table
	wheel, _ := cartwheel.NewWheel(cartwheel.Seen{Rim: rim}, cartwheel.Rules{})

	move := cartwheel.Build(2, cartwheel.Hub)
	fmt.Println(wheel.Reveals(move))
	wheel, _ = wheel.Reveal(move, card.New(card.Queen, card.Hearts))
	fmt.Println(wheel.At(2), wheel.PackLeft())

	_, err := wheel.Reveal(cartwheel.Turn, card.New(card.Queen, card.Hearts))
	fmt.Println(err)
	// Output:
	// true
	// QH 81
	// Q♥ cannot come, as both have been seen: one at rim place 1 and one at rim place 2
}
