package packed

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

// Stuck returns cards that the reach test shows can never move, lowest rank first.
func Stuck(t gaps.Tableau) (cards []card.Card) {
	b, v := pack(t, true)
	f := b.newFuture(&v, 0)
	b.finish(&v, &f)
	for _, c := range card.Pack(card.Rank(t.Ranks())) {
		if (v.cards&^f.moved&^b.pooled)&bit(packCard(c)) != 0 {
			cards = append(cards, c)
		}
	}
	slices.Sort(cards)
	return cards
}
