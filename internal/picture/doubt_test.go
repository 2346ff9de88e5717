package picture

import (
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/network"
)

// dealOfLooks deals a pack that lies in order. Each look is sure of its card, until blur changes the network's outputs.
func dealOfLooks(blur func(c card.Card, ranks, suits []float32)) dealing {
	var looks []evidence
	for _, c := range append(card.Pack(card.King)[4:], make([]card.Card, 4)...) {
		ranks := make([]float32, network.Ranks)
		suits := make([]float32, network.Suits)
		ranks[c.Rank()] = 20
		suits[c.Suit()] = 20
		blur(c, ranks, suits)
		looks = append(looks, evidence{network.LogSoftmax(ranks), network.LogSoftmax(suits)})
	}
	return deal(looks, plainColumns)
}

func TestLikenessCannotVouchForAWholeSuitOrRank(t *testing.T) {
	sure := dealOfLooks(func(card.Card, []float32, []float32) {})
	isBlack := func(c card.Card) bool { return c != card.None && (c.Suit() == card.Clubs || c.Suit() == card.Spades) }
	for name, test := range map[string]struct {
		blur    func(c card.Card, ranks, suits []float32)
		doubted func(card.Card) bool
	}{
		"clubs like spades": {
			func(c card.Card, _, suits []float32) {
				if isBlack(c) {
					suits[card.Clubs+card.Spades-c.Suit()] = 19
				}
			},
			isBlack,
		},
		"jacks like kings": {
			func(c card.Card, ranks, _ []float32) {
				if c.Rank() == card.Jack || c.Rank() == card.King {
					ranks[card.Jack+card.King-c.Rank()] = 19
				}
			},
			func(c card.Card) bool { return c.Rank() >= card.Jack },
		},
	} {
		var want []bool
		for _, c := range sure.cards {
			want = append(want, test.doubted(c))
		}
		if got := doubts(dealOfLooks(test.blur), sure); !slices.Equal(got, want) {
			t.Errorf("%s: the doubts are\n%v, want\n%v", name, got, want)
		}
	}
}
