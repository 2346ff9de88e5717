package packed

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// HeapOutOfOrder applies the rule "heap order". Where the heap never fills the
// rim, its cards must be built from the top down, and if they cannot be the state is lost.
func (g *Game) HeapOutOfOrder(s *State) bool {
	if g.rules.Refill != cartwheel.PackOnly || !g.uses(heapOrder) {
		return false
	}
	var room [cartwheel.PackSize]card.Card
	u := unstacking{roles{s.hubOnly(), s.spokeOnly()}, [4]card.Rank{14, 14, 14, 14}, cartwheel.HubSize - int(s.hub), card.Ace}
	return !u.fits(g.heapCards(s, &room))
}

// unstacking is the room left for heap cards that must be built before all those under them.
type unstacking struct {
	roles
	spokeStop [4]card.Rank // the lowest rank so far for each Spoke
	hubRoom   int          // Hub places before the earliest so far
	below     card.Rank    // the rank of that earliest
}

// fits reports whether these cards, the lowest first, can each be given a
// place to be built. The latest place that is left is always the best.
func (u unstacking) fits(heap []card.Card) bool {
	for i, c := range heap {
		hubCost := (int(c.Rank())-int(u.below)+12)%13 + 1
		toHub := !u.spokeOnly.has(c) && hubCost <= u.hubRoom
		if !u.hubOnly.has(c) && c.Rank() < u.spokeStop[c.Suit()] {
			spoke := u
			spoke.spokeStop[c.Suit()] = c.Rank()
			spoke.hubOnly |= only(c)
			if spoke.fits(heap[i+1:]) {
				return true
			}
		}
		if !toHub {
			return false
		}
		u.hubRoom -= hubCost
		u.below = c.Rank()
		u.spokeOnly |= only(c) &^ spades
	}
	return true
}
