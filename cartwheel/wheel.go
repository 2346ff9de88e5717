package cartwheel

import (
	"slices"

	"github.com/patience/patience/card"
)

// The sizes of the rim and the pack as dealt, and of the finished Hub.
const (
	RimSize  = 18
	PackSize = 82
	HubSize  = 65
)

// Wheel is all that a player with perfect memory knows: every card that has
// been face up, and where it went. It holds neither the pack's order nor the
// deal number. Wheels are comparable. The zero value has no cards and no moves.
type Wheel struct {
	rules    Rules
	rim      [RimSize]card.Card
	heap     [PackSize]card.Card
	hub      [HubSize]card.Card
	spokes   [4]card.Rank // by suit; spades have none, and stay 0
	heapSize uint8
	hubSize  uint8
	packSize uint8
}

// Rules returns the rules in force.
func (w Wheel) Rules() Rules { return w.rules }

// Rim returns rim places 1 to 18, clockwise, with card.None for an empty one.
func (w Wheel) Rim() []card.Card { return w.rim[:] }

// Heap returns the rubbish-heap, its top card last.
func (w Wheel) Heap() []card.Card { return w.heap[:w.heapSize] }

// Hub returns the Hub from the ace of spades on, its top card last.
func (w Wheel) Hub() []card.Card { return w.hub[:w.hubSize] }

// Spoke returns the rank on top of a suit's Spoke. Spades have no Spoke, and give 0.
func (w Wheel) Spoke(suit card.Suit) card.Rank {
	if suit > card.Diamonds {
		return 0
	}
	return w.spokes[suit]
}

// PackLeft returns how many cards are still face down.
func (w Wheel) PackLeft() int { return int(w.packSize) }

// HubWants returns the rank that the Hub takes next: one lower, a king following an ace.
func (w Wheel) HubWants() card.Rank { return w.hubWants() }

func (w *Wheel) hubWants() card.Rank { return card.King - card.Rank((w.hubSize-1)%13) }

// Unseen returns the cards that are still face down, in pack order.
func (w Wheel) Unseen() []card.Card {
	if w.packSize == 0 {
		return nil
	}
	var seen [256]int
	for _, c := range slices.Concat(w.Rim(), w.Heap(), w.Hub()[1:]) {
		seen[c]++
	}
	for suit, top := range w.spokes {
		for rank := card.Two; rank <= top; rank++ {
			seen[card.New(rank, card.Suit(suit))]++
		}
	}
	unseen := slices.DeleteFunc(dealtCards(), func(c card.Card) bool {
		seen[c]--
		return seen[c] >= 0
	})
	slices.Sort(unseen)
	return unseen
}

// Doubles reports whether putting c on the Hub would leave its Spoke without
// it, because the other copy is there already. That is legal, and loses.
func (w Wheel) Doubles(c card.Card) bool {
	return c.Suit() != card.Spades && slices.Contains(w.hub[:w.hubSize], c)
}

// Won reports whether all 104 cards are built.
func (w Wheel) Won() bool {
	return w.hubSize == HubSize &&
		w.spokes[card.Clubs] == card.King && w.spokes[card.Hearts] == card.King && w.spokes[card.Diamonds] == card.King
}

// Lost reports whether the game is not won and has no legal move.
func (w Wheel) Lost() bool { return !w.Won() && len(w.Moves()) == 0 }
