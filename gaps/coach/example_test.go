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
