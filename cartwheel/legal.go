package cartwheel

import (
	"fmt"

	"github.com/patience/patience/card"
)

// At returns the card that can be played from a source, or card.None.
func (w Wheel) At(from Source) card.Card { return w.cardAt(from) }

func (w *Wheel) cardAt(from Source) card.Card {
	switch {
	case 1 <= from && from <= RimSize:
		return w.rim[from-1]
	case from == Heap && w.heapSize > 0:
		return w.heap[w.heapSize-1]
	}
	return card.None
}

func (w *Wheel) fits(c card.Card, to Target) bool {
	if to == Hub {
		return c.Rank() == w.hubWants()
	}
	return c != card.None && c.Suit() != card.Spades && c.Rank() == w.spokes[c.Suit()]+1
}

// heapMustPlay reports whether the strict-heap option leaves no move but the heap's.
func (w *Wheel) heapMustPlay() bool {
	top := w.cardAt(Heap)
	return w.rules.StrictHeap && (w.fits(top, Hub) || w.fits(top, Spoke))
}

// Moves returns every legal move: the rim's in order, then the heap's, then Turn.
func (w Wheel) Moves() []Move { return w.AppendMoves(nil) }

// AppendMoves adds to moves what Moves returns. Given room for 15, it allocates nothing.
func (w Wheel) AppendMoves(moves []Move) []Move {
	first, mayTurn := Source(1), w.packSize > 0
	if w.heapMustPlay() {
		first, mayTurn = Heap, false
	}
	for from := first; from <= Heap; from++ {
		for to := Hub; to <= Spoke; to++ {
			if w.fits(w.cardAt(from), to) {
				moves = append(moves, Build(from, to))
			}
		}
	}
	if mayTurn {
		moves = append(moves, Turn)
	}
	return moves
}

// MoveError says in a player's words why a move is not legal.
type MoveError struct {
	Reason     string
	StrictHeap bool // the strict-heap option is what forbids the move
}

func (e *MoveError) Error() string { return e.Reason }

func refuse(format string, args ...any) error {
	return &MoveError{Reason: fmt.Sprintf(format, args...)}
}

func (w *Wheel) check(m Move) error {
	c := w.cardAt(m.Source())
	switch {
	case m.Source() != Heap && w.heapMustPlay():
		return &MoveError{fmt.Sprintf("the heap's %s fits, and these rules say it must be played first", w.cardAt(Heap).Symbol()), true}
	case m == Turn && w.packSize == 0:
		return refuse("the pack is used up, and there is only one pass")
	case m == Turn || w.fits(c, m.Target()):
		return nil
	case c == card.None && m.Source() == Heap:
		return refuse("the heap is empty")
	case c == card.None:
		return refuse("rim place %v is empty", m.Source())
	case m.Target() == Hub:
		return refuse("the Hub shows %s and takes any %v, not %s", w.hub[w.hubSize-1].Symbol(), w.hubWants(), c.Symbol())
	case c.Suit() == card.Spades:
		return refuse("spades have no Spoke; they all go to the Hub")
	case w.spokes[c.Suit()] == card.King:
		return refuse("the Spoke of %v is complete", c.Suit())
	}
	return refuse("the Spoke of %v takes %s next, not %s", c.Suit(), card.New(w.spokes[c.Suit()]+1, c.Suit()).Symbol(), c.Symbol())
}
