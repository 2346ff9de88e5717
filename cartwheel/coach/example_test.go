package coach_test

import (
	"context"
	"fmt"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
)

func ExampleCoach_Hint() {
	var c coach.Coach
	hint, _ := c.Hint(context.Background(), cartwheel.Deal(1, cartwheel.Rules{}).Wheel, nil)
	fmt.Printf("%v: %s\n", hint.Move, hint.Reason)
	// Output: turn: K♠ can wait: turning first shows the next card before it gets a rim place
}

func ExampleBook() {
	p := cartwheel.Deal(3, cartwheel.Rules{})
	for move, ok := coach.Book(p.Wheel); ok; move, ok = coach.Book(p.Wheel) {
		p, _ = p.Play(move)
	}
	fmt.Println(p.Won())
	// Output: true
}

func ExampleMethod() {
	won := 0
	for deal := uint32(1); deal <= 100; deal++ {
		p := cartwheel.Deal(deal, cartwheel.Rules{})
		for move, ok := coach.Method(p.Wheel); ok; move, ok = coach.Method(p.Wheel) {
			p, _ = p.Play(move)
		}
		if p.Won() {
			won++
		}
	}
	fmt.Println(won, "of 100")
	// Output: 78 of 100
}
