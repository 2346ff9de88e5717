package card

import (
	"slices"

	"gonum.org/v1/gonum/mathext/prng"
)

// Pack returns the cards from the aces up to the highest rank, in pack order:
// by rank, and within a rank clubs, hearts, spades, diamonds.
func Pack(highest Rank) []Card {
	cards := make([]Card, 0, 4*int(highest))
	for c := New(Ace, Clubs); c.Valid() && c.Rank() <= highest; c++ {
		cards = append(cards, c)
	}
	return cards
}

// Shuffle returns a copy of cards in the order in which that seed deals them.
// Deal numbers rest on it, so its result never changes.
func Shuffle(cards []Card, seed uint32) []Card {
	var twister prng.MT19937
	twister.Seed(uint64(seed))
	dealt := slices.Clone(cards)
	for i := len(dealt) - 1; i > 0; i-- {
		bucket := (1 << 32) / uint64(i+1)
		j := uint64(twister.Uint32()) / bucket
		for j > uint64(i) {
			j = uint64(twister.Uint32()) / bucket
		}
		dealt[i], dealt[j] = dealt[j], dealt[i]
	}
	slices.Reverse(dealt)
	return dealt
}
