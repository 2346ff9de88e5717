package cartwheel

import "github.com/patience/patience/card"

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
	first := Source(1)
	mayTurn := w.packSize > 0
	if w.heapMustPlay() {
		first = Heap
		mayTurn = false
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
