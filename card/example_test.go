package card_test

import (
	"fmt"

	"github.com/patience/patience/card"
)

func ExampleParse() {
	c, _ := card.Parse("10h")
	fmt.Println(c, c.Symbol(), c.Name())
	// Output: TH 10♥ 10 of hearts
}

func ExamplePack() {
	fmt.Printf("%v\n", card.Pack(card.Two))
	// Output: [AC AH AS AD 2C 2H 2S 2D]
}

func ExampleShuffle() {
	fmt.Printf("%v\n", card.Shuffle(card.Pack(card.King), 1)[:4])
	// Output: [6H KS TC QH]
}
