package cartwheel

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// MoveError says in a player's words why a move is not legal.
type MoveError struct {
	Reason     string
	StrictHeap bool // the strict-heap option is what forbids the move

	why      finding.Fact
	inTheWay finding.Place
}

func (e *MoveError) Error() string { return e.Reason }

// Unwrap returns the refusal in the form that this module's own tables draw.
func (e *MoveError) Unwrap() error {
	switch {
	case e.why == nil:
		return nil
	case e.inTheWay == (finding.Place{}):
		return words.Refuse(e.why)
	}
	return words.Refuse(e.why, e.inTheWay)
}

func refuse(why finding.Fact) error { return refuseAt(finding.Place{}, why) }

// refuseAt points at the pile that will not take a card, or at the heap if that must play first.
func refuseAt(inTheWay finding.Place, why finding.Fact) error {
	_, strictHeap := why.(finding.HeapPlaysFirst)
	return &MoveError{Reason: words.Clause(why), StrictHeap: strictHeap, why: why, inTheWay: inTheWay}
}

func (w *Wheel) check(m Move) error {
	c := w.cardAt(m.Source())
	spoke := finding.SpokeOf(c.Suit())
	switch {
	case m.Source() != Heap && w.heapMustPlay():
		return refuseAt(finding.TheHeap, finding.HeapPlaysFirst{Card: w.cardAt(Heap)})
	case m == Turn && w.packSize == 0:
		return refuse(finding.PackUsedUp{})
	case m == Turn || w.fits(c, m.Target()):
		return nil
	case c == card.None && m.Source() == Heap:
		return refuse(finding.EmptyPlace{Place: finding.TheHeap})
	case c == card.None:
		return refuse(finding.EmptyPlace{Place: finding.RimAt(int(m.Source()))})
	case m.Target() == Hub:
		return refuseAt(finding.TheHub, finding.HubTakesAnother{Card: c, Top: w.hub[w.hubSize-1], Wanted: w.hubWants()})
	case c.Suit() == card.Spades:
		return refuse(finding.SpadesHaveNoSpoke{})
	case w.spokes[c.Suit()] == card.King:
		return refuseAt(spoke, finding.PileComplete{Pile: spoke})
	}
	return refuseAt(spoke, finding.SpokeTakesAnother{Card: c, Wanted: card.New(w.spokes[c.Suit()]+1, c.Suit())})
}
