package cartwheel

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
)

// Seen is a table of real cards, as it is read off the piles. A new game needs only its Rim.
type Seen struct {
	Rim    []card.Card // places 1 to 18, with card.None for an empty one
	Hub    []card.Card // its top card last; the ace of spades may be left out
	Spokes []card.Card // the top card of each, in any order; one that shows its ace may be left out
	Heap   []card.Card // its top card last
}

// NewWheel returns the wheel on a table of real cards. Every card that is not seen is in the pack.
func NewWheel(seen Seen, rules Rules) (Wheel, error) {
	if len(seen.Rim) != RimSize {
		return Wheel{}, fmt.Errorf("the rim has %d places, not %d", RimSize, len(seen.Rim))
	}
	w := openWheel(seen.Rim, rules)
	if err := errors.Join(w.buildHub(seen.Hub), w.buildSpokes(seen.Spokes)); err != nil {
		return Wheel{}, err
	}
	if len(seen.Heap) > PackSize {
		return Wheel{}, fmt.Errorf("the heap holds at most %d cards, not %d", PackSize, len(seen.Heap))
	}
	w.heapSize = uint8(copy(w.heap[:], seen.Heap))
	for _, c := range slices.Concat(w.Rim(), w.Heap()) {
		if !c.Valid() && (c != card.None || slices.Contains(seen.Heap, c)) {
			return Wheel{}, errors.New("only cards can lie on the rim or in the heap")
		}
	}
	var faults []error
	left := 0
	for _, c := range card.Pack(card.King) {
		places := w.placesOf(c)
		if left += copies - len(places); len(places) > copies {
			faults = append(faults, fmt.Errorf("two packs hold only two %s, but there is one %s", c.Symbol(), strings.Join(places, ", one ")))
		}
	}
	if faults != nil {
		return Wheel{}, errors.Join(faults...)
	}
	canFill := left > 0 || w.heapSize > 0 && w.rules.Refill != PackOnly
	if empty := slices.Index(seen.Rim, card.None); empty >= 0 && canFill {
		return Wheel{}, fmt.Errorf("rim place %d is empty, but a vacancy is filled at once, and the heap and the pack have %d and %d cards", empty+1, w.heapSize, left)
	}
	w.packSize = uint8(left)
	return w, nil
}

// copies is how many there are of each card.
const copies = 2

func (w *Wheel) buildHub(cards []card.Card) error {
	if len(cards) > 0 && cards[0] == w.hub[0] {
		cards = cards[1:]
	}
	for _, c := range cards {
		switch {
		case w.hubSize == HubSize:
			return fmt.Errorf("the Hub holds at most %d cards", HubSize)
		case !w.fits(c, Hub):
			return fmt.Errorf("on the Hub, %s cannot follow %s: the next card is any %v", c.Symbol(), w.hub[w.hubSize-1].Symbol(), w.hubWants())
		}
		w.hub[w.hubSize] = c
		w.hubSize++
	}
	return nil
}

func (w *Wheel) buildSpokes(tops []card.Card) error {
	for i, top := range tops {
		switch {
		case !top.Valid() || top.Suit() == card.Spades:
			return fmt.Errorf("%s cannot be on a Spoke: there is one each for clubs, hearts and diamonds", top.Symbol())
		case slices.ContainsFunc(tops[:i], func(c card.Card) bool { return c.Suit() == top.Suit() }):
			return fmt.Errorf("the Spoke of %v is given twice; give only its top card", top.Suit())
		}
		w.spokes[top.Suit()] = top.Rank()
	}
	return nil
}

// placesOf says where each copy of a card that is face up lies.
func (w *Wheel) placesOf(c card.Card) (places []string) {
	for i, held := range w.rim {
		if held == c {
			places = append(places, fmt.Sprintf("at rim place %d", i+1))
		}
	}
	for i, held := range slices.Concat(w.Hub(), w.Heap()) {
		if held == c && i < int(w.hubSize) {
			places = append(places, "on the Hub")
		} else if held == c {
			places = append(places, "in the heap")
		}
	}
	if c.Rank() <= w.spokes[c.Suit()] {
		places = append(places, "on its Spoke")
	}
	return places
}

// Reveals reports whether a move is legal and takes a card from the pack, to the heap or to fill the rim.
func (w Wheel) Reveals(m Move) bool {
	if w.check(m) != nil || w.packSize == 0 {
		return false
	}
	return m == Turn || m.Source() != Heap && (w.rules.Refill != HeapFirst || w.heapSize == 0)
}

// Reveal returns the wheel after a move with real cards, given the card that it took from the
// pack, or card.None if it took none. If the move is not legal, or that card cannot have come,
// it returns the same wheel and a *MoveError.
func (w Wheel) Reveal(m Move, shown card.Card) (Wheel, error) {
	if err := w.check(m); err != nil {
		return w, err
	}
	p := Position{Wheel: w}
	switch reveals := w.Reveals(m); {
	case !reveals && shown != card.None:
		return w, refuse("%v takes no card from the pack", m)
	case !reveals:
	case !shown.Valid():
		return w, refuse("%v takes a card from the pack; say which", m)
	case len(w.placesOf(shown)) == copies:
		return w, refuse("%s cannot come, as both have been seen: one %s", shown.Symbol(), strings.Join(w.placesOf(shown), " and one "))
	default:
		p.pack[w.packSize-1] = shown
	}
	p, err := p.Play(m)
	return p.Wheel, err
}
