package gaps_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

func Example() {
	start, err := gaps.Deal(1, gaps.Book(), 13)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v %v\n", start.Cards()[0], start.Moves())

	next, _ := start.Play(gaps.Follow(card.New(7, card.Hearts)))
	fmt.Printf("%v\n", next.Cards()[0])

	_, err = next.Play(gaps.Redeal)
	fmt.Println(err)
	// Output:
	// [6H -- QS 2D 4S TH 2H QD 3C -- 8S 8D JH] [7H 4C 5H 3C]
	// [6H 7H QS 2D 4S TH 2H QD 3C -- 8S 8D JH]
	// a redeal is allowed only when nothing can move
}

func ExampleParseRules() {
	rules, _ := gaps.ParseRules("book+locked-twos+redeals=2")
	fmt.Println(rules, rules.Redeals, rules.LockedTwos)
	// Output: aisleriot 2 true
}

func ExampleParseMove() {
	move, _ := gaps.ParseMove("2♥@3")
	fmt.Println(move, move == gaps.Lead(card.Hearts, 2))
	// Output: 2H@3 true
}

func ExampleTableau_MoveTo() {
	start, _ := gaps.Deal(1, gaps.Book(), 13)
	_, err := start.MoveTo(card.New(card.King, card.Spades), gaps.Place{Row: 0, Column: 1})
	fmt.Println(err)
	// Output: the gap after 6♥ takes 7♥
}

func ExampleTableau_RedealAs() {
	start, _ := gaps.Deal(1, gaps.Rules{Redeals: 2, AnyTime: true}, 4)
	var entered []card.Card // as the cards lie on the real table, for each place of start.Loose()
	for name := range strings.FieldsSeq("-- 4C 3H  -- 2C 4D 3S  -- 2H 3C 4S  -- 3D 2D 4H") {
		c, _ := card.Parse(name)
		entered = append(entered, c)
	}
	after, err := start.RedealAs(entered)
	fmt.Println(after, after.RedealsLeft(), err)

	entered[2] = entered[1]
	_, err = start.RedealAs(entered)
	fmt.Println(err)
	// Output:
	// 2S -- 4C 3H / -- 2C 4D 3S / -- 2H 3C 4S / -- 3D 2D 4H 1 <nil>
	// 4♣ cannot be both at row 1, column 3 and at row 1, column 4
}
