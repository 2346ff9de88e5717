package cartwheel

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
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
		return Wheel{}, errors.New(words.WrongRimSize(RimSize, len(seen.Rim)))
	}
	w := openWheel(seen.Rim, rules)
	if err := errors.Join(w.buildHub(seen.Hub), w.buildSpokes(seen.Spokes)); err != nil {
		return Wheel{}, err
	}
	if len(seen.Heap) > PackSize {
		return Wheel{}, errors.New(words.HeapOverfull(PackSize, len(seen.Heap)))
	}
	w.heapSize = uint8(copy(w.heap[:], seen.Heap))
	for _, c := range slices.Concat(w.Rim(), w.Heap()) {
		if !c.Valid() && (c != card.None || slices.Contains(seen.Heap, c)) {
			return Wheel{}, errors.New(words.OnlyCardsOnWheel)
		}
	}
	var faults []error
	left := 0
	for _, c := range card.Pack(card.King) {
		places := w.placesOf(c)
		left += copies - len(places)
		if len(places) > copies {
			faults = append(faults, errors.New(words.TooManyCopies(c, places)))
		}
	}
	if faults != nil {
		return Wheel{}, errors.Join(faults...)
	}
	canFill := left > 0 || w.heapSize > 0 && w.rules.Refill != PackOnly
	if empty := slices.Index(seen.Rim, card.None); empty >= 0 && canFill {
		return Wheel{}, errors.New(words.VacancyUnfilled(empty+1, int(w.heapSize), left))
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
			return errors.New(words.HubOverfull(HubSize))
		case !w.fits(c, Hub):
			return errors.New(words.HubOutOfOrder(c, w.hub[w.hubSize-1], w.hubWants()))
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
			return errors.New(words.CardHasNoSpoke(top))
		case slices.ContainsFunc(tops[:i], func(c card.Card) bool { return c.Suit() == top.Suit() }):
			return errors.New(words.SpokeGivenTwice(top.Suit()))
		}
		w.spokes[top.Suit()] = top.Rank()
	}
	return nil
}

// placesOf says where each copy of a card that is face up lies.
func (w *Wheel) placesOf(c card.Card) (places []finding.Place) {
	for i, held := range w.rim {
		if held == c {
			places = append(places, finding.RimAt(i+1))
		}
	}
	for i, held := range slices.Concat(w.Hub(), w.Heap()) {
		if held == c && i < int(w.hubSize) {
			places = append(places, finding.TheHub)
		} else if held == c {
			places = append(places, finding.TheHeap)
		}
	}
	if c.Rank() <= w.spokes[c.Suit()] {
		places = append(places, finding.SpokeOf(c.Suit()))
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
		return w, refuse(finding.MoveTakesNoCard{Move: m.String()})
	case !reveals:
	case !shown.Valid():
		return w, refuse(finding.MoveTakesACard{Move: m.String()})
	case len(w.placesOf(shown)) == copies:
		return w, refuse(finding.BothCopiesSeen{Card: shown, Places: [copies]finding.Place(w.placesOf(shown))})
	default:
		p.pack[w.packSize-1] = shown
	}
	p, err := p.Play(m)
	return p.Wheel, err
}
