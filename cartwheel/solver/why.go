package solver

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/internal/packed"
)

// WhyLost says in a clause why a position cannot be won, if that can be seen without
// a search. Otherwise it returns "", whether or not it can be won. It may use the order of the pack.
func WhyLost(p cartwheel.Position) string {
	if !isWhole(p) {
		return ""
	}
	var game packed.Game
	state, doubled := game.Open(p.Wheel)
	if doubled != card.None {
		return fmt.Sprintf("both copies of %s%s are on the Hub, so its Spoke cannot be finished", doubled.Rank().Symbol(), doubled.Suit().Symbol())
	}
	switch game.Suppose(&state, p.Pack()...); {
	case game.HeapOutOfOrder(&state):
		return "the heap must be built from the top down, and no choice of Hub or Spoke takes its cards in that order"
	case !game.CanDigOut(&state):
		return "to dig out the heap, more cards would have to wait on the rim than it has places"
	}
	return ""
}

func isWhole(p cartwheel.Position) bool {
	_, err := p.Imagine(p.Pack())
	return err == nil && len(p.Hub()) > 0
}
