package cartwheel

import (
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/words"
)

// Position is a game at one moment: the wheel, and the order of the pack.
// To make one from a Wheel, use Imagine.
type Position struct {
	Wheel
	pack [PackSize]card.Card // its top card is the last of Wheel.packSize
}

// dealtCards returns the 100 cards that are shuffled: a pack without its aces, then a whole pack.
func dealtCards() []card.Card {
	pack := card.Pack(card.King)
	return slices.Concat(pack[4:], pack)
}

// Deal lays out a numbered deal.
func Deal(number uint32, rules Rules) Position {
	dealt := card.Shuffle(dealtCards(), number)
	return openWheel(dealt[:RimSize], rules).withPack(dealt[RimSize:])
}

// New starts a game from the 18 cards of the rim and the 82 of the pack, the next one first.
func New(rim, pack []card.Card, rules Rules) (Position, error) {
	if len(rim) != RimSize || len(pack) != PackSize {
		return Position{}, errors.New(words.WrongRimOrPackSize(RimSize, PackSize, len(rim), len(pack)))
	}
	if !sameCards(slices.Concat(rim, pack), dealtCards()) {
		return Position{}, errors.New(words.WrongCardsInDeal)
	}
	return openWheel(rim, rules).withPack(pack), nil
}

func sameCards(a, b []card.Card) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func openWheel(rim []card.Card, rules Rules) Wheel {
	rules.Refill = min(rules.Refill, PackOnly)
	w := Wheel{rules: rules, rim: [RimSize]card.Card(rim), hubSize: 1, packSize: PackSize}
	w.hub[0] = card.New(card.Ace, card.Spades)
	w.spokes[card.Clubs] = card.Ace
	w.spokes[card.Hearts] = card.Ace
	w.spokes[card.Diamonds] = card.Ace
	return w
}

func (w Wheel) withPack(pack []card.Card) Position {
	p := Position{Wheel: w}
	copy(p.pack[:], pack)
	slices.Reverse(p.pack[:len(pack)])
	return p
}

// Imagine returns the position that this wheel would be if the unseen cards lay in that order.
// It lets a player who may not peek try out moves.
func (w Wheel) Imagine(pack []card.Card) (Position, error) {
	if !sameCards(pack, w.Unseen()) {
		return Position{}, errors.New("the pack must hold exactly the unseen cards")
	}
	return w.withPack(pack), nil
}

// Pack returns the face-down cards, the next one first.
func (p Position) Pack() []card.Card {
	pack := p.pack[:p.packSize]
	slices.Reverse(pack)
	return pack
}

// Play returns the position after a move. For an illegal move it returns the
// same position and a *MoveError.
func (p Position) Play(m Move) (Position, error) {
	if err := p.check(m); err != nil {
		return p, err
	}
	if m == Turn {
		p.heap[p.heapSize] = p.popPack()
		p.heapSize++
		return p, nil
	}
	c := p.cardAt(m.Source())
	if m.Source() == Heap {
		p.popHeap()
	} else {
		p.rim[m.Source()-1] = p.refill()
	}
	if m.Target() == Hub {
		p.hub[p.hubSize] = c
		p.hubSize++
	} else {
		p.spokes[c.Suit()]++
	}
	return p, nil
}

func (p *Position) refill() card.Card {
	heapsTurn := p.rules.Refill == HeapFirst || p.rules.Refill == PackFirst && p.packSize == 0
	switch {
	case heapsTurn && p.heapSize > 0:
		return p.popHeap()
	case p.packSize > 0:
		return p.popPack()
	}
	return card.None
}

func (p *Position) popHeap() card.Card { return pop(p.heap[:], &p.heapSize) }
func (p *Position) popPack() card.Card { return pop(p.pack[:], &p.packSize) }

// pop clears the place that it takes from, so that equal positions compare equal.
func pop(pile []card.Card, size *uint8) (top card.Card) {
	*size--
	top, pile[*size] = pile[*size], card.None
	return top
}

// Replay plays the moves in turn. It stops at an illegal one, which its error numbers from 1.
func (p Position) Replay(moves []Move) (Position, error) {
	for i, m := range moves {
		var err error
		if p, err = p.Play(m); err != nil {
			return p, fmt.Errorf("%s: %w", words.NumberedMove(i+1, m.String()), err)
		}
	}
	return p, nil
}
