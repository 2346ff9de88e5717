package coach_test

import (
	"context"
	"fmt"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
)

func Example() {
	p, _ := gaps.Deal(1, gaps.Book(), 13)
	game := []gaps.Tableau{p.Tableau} // a tableau holds nothing that a player cannot see
	var c coach.Coach
	var hint coach.Hint
	for len(p.Moves()) > 0 {
		hint, _ = c.Hint(context.Background(), game, hint.Plan)
		p, _ = p.Play(hint.Move)
		game = append(game, p.Tableau)
	}
	fmt.Println(p.Won(), hint.Reason)
	// Output: true wins the game
}

func ExampleMethod() {
	rules, _ := gaps.ParseRules("addiction")
	won := 0
	for deal := uint32(1); deal <= 100; deal++ {
		p, _ := gaps.Deal(deal, rules, 13)
		game := []gaps.Tableau{p.Tableau}
		for move, ok := coach.Method(game); ok; move, ok = coach.Method(game) {
			p, _ = p.Play(move)
			game = append(game, p.Tableau)
		}
		if p.Won() {
			won++
		}
	}
	fmt.Println(won, "of 100")
	// Output: 30 of 100
}
