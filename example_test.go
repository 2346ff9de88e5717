package patience_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/patience/patience"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

func ExampleReadGaps_layout() {
	game, err := patience.ReadGaps(strings.NewReader(`
		2♣ 3♣ -- 4♣
		2♥ 3♥ 4♥ --
		2♠ -- 3♠ 4♠
		2♦ 3♦ 4♦ --`), "montana")
	if err != nil {
		log.Fatal(err)
	}
	var s solver.Solver
	result := s.SolveTableau(context.Background(), game.Seen[0], search.Limits{})
	fmt.Println(result.Verdict, "in", len(result.Moves), "moves; redeals known:", game.Position != nil)
	// Output: winnable in 3 moves; redeals known: false
}

func ExampleReadGaps_record() {
	game, err := patience.ReadGaps(strings.NewReader("patience 1\ngame gaps\nrules book\ndeal 1\nmoves 7H 4C\n"), "")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("deal", game.Position.Number(), "after", game.Moves, "allows", game.Position.Moves())
	// Output: deal 1 after [7H 4C] allows [4D 5H 3C 6H]
}

func ExampleReadCartwheel_link() {
	game, err := patience.ReadCartwheel(strings.NewReader("http://localhost:8080/#1.cartwheel.pack-first.204"), "")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Position.Rules(), *game.Position == cartwheel.Deal(204, game.Position.Rules()))
	// Output: pack-first true
}

func ExampleSurvey_Cartwheel() {
	// The rim's moves are listed first, and the turn last.
	greedy := func(game []cartwheel.Wheel) (cartwheel.Move, error) {
		now := game[len(game)-1]
		moves := now.Moves()
		for _, move := range moves {
			if move == cartwheel.Turn || move.Target() == cartwheel.Spoke || !now.Doubles(now.At(move.Source())) {
				return move, nil
			}
		}
		return moves[0], nil
	}
	rate, err := patience.Survey{Deals: "1-200"}.Cartwheel(context.Background(), greedy)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("won %d, lost %d: %.1f to %.1f%%\n", rate.Won, rate.Lost, rate.Low, rate.High)
	// Output: won 99, lost 101: 42.6 to 56.4%
}

// What is the coach's thinking worth? Give it a smaller budget, and see.
func ExampleSurvey_Gaps() {
	ctx := context.Background()
	winsWith := func(nodes int64) int64 {
		c, plan := coach.Coach{Nodes: nodes}, []gaps.Move(nil)
		rate, err := patience.Survey{Deals: "1-10", Rules: "one-deal", Ranks: 8}.Gaps(ctx, func(game []gaps.Tableau) (gaps.Move, error) {
			hint, err := c.Hint(ctx, game, plan)
			plan = hint.Plan
			return hint.Move, err
		})
		if err != nil {
			log.Fatal(err)
		}
		return rate.Won
	}
	fmt.Println(winsWith(1) < winsWith(100_000))
	// Output: true
}
