package patience_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/patience/patience"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

func ExampleKind_FindWinnable() {
	ctx := context.Background()
	game, err := patience.Gaps.FindWinnable(ctx, "one-deal")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(new(solver.Solver).Solve(ctx, *game.Position, search.Limits{}).Verdict)
	// Output: winnable
}

// The method for a person plays a game to its end.
func ExampleGame_Play() {
	game, err := patience.Gaps.Deal(2, "addiction")
	for err == nil {
		move, more := coach.Method(game.Seen)
		if !more {
			fmt.Println("won:", game.Position.Won())
			return
		}
		game, err = game.Play(move)
	}
	log.Fatal(err)
	// Output: won: false
}

func ExampleGame_Review() {
	game, err := patience.ReadGaps(strings.NewReader("patience 2\ngame gaps\nrules one-deal\ndeal 1\nranks 5\nmoves 4C 2S@3"), "")
	if err != nil {
		log.Fatal(err)
	}
	review, err := game.Review(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("move %d, %v, lost the game; that is certain: %t\n", review.LosingMove, game.Moves[review.LosingMove-1], review.Certain)
	// Output: move 2, 2S@3, lost the game; that is certain: true
}

func ExampleGame_Choices() {
	game, err := patience.ReadGaps(strings.NewReader("patience 2\ngame gaps\nrules one-deal\ndeal 1\nranks 5\nmoves 4C"), "")
	if err != nil {
		log.Fatal(err)
	}
	choices, err := game.Choices(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	for _, choice := range choices {
		fmt.Println(choice.Move, choice.Verdict)
	}
	// Output:
	// 2C@3 unwinnable
	// 2H@3 unwinnable
	// 2S@3 unwinnable
	// 2D@3 winnable
}

func ExampleGame_WriteRecord() {
	game, err := patience.Cartwheel.Deal(1, "")
	if err != nil {
		log.Fatal(err)
	}
	game, err = game.Play(game.Position.Moves()[0])
	if err != nil {
		log.Fatal(err)
	}
	if err := game.WriteRecord(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// patience 2
	// game cartwheel
	// rules book
	// deal 1
	// moves 2@hub
}

func ExampleGame_Link() {
	game, err := patience.Gaps.Deal(1, "")
	if err != nil {
		log.Fatal(err)
	}
	move, _ := gaps.ParseMove("7H")
	game, err = game.Play(move)
	if err != nil {
		log.Fatal(err)
	}
	again, err := patience.ReadGaps(strings.NewReader(game.Link()), "")
	fmt.Println(game.Link(), again.Moves, err)
	// Output: 1.gaps.book.1.mAQM.d497 [7H] <nil>
}
