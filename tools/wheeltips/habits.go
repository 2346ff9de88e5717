package main

import (
	"math/rand/v2"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// habit may change the move that the book advises. The seed is for its own whims.
type habit func(w *cartwheel.Wheel, move cartwheel.Move, seed uint32) cartwheel.Move

func byTheBook(_ *cartwheel.Wheel, move cartwheel.Move, _ uint32) cartwheel.Move { return move }

func toHub(m cartwheel.Move) bool { return m != cartwheel.Turn && m.Target() == cartwheel.Hub }

// forget loses one in so many of the Hub's cards from mind. Rather than turn, it builds their twins there too.
func forget(oneIn uint64) habit {
	return func(w *cartwheel.Wheel, move cartwheel.Move, seed uint32) cartwheel.Move {
		if move != cartwheel.Turn {
			return move
		}
		for _, m := range w.Moves() {
			if toHub(m) && rand.NewPCG(uint64(seed), uint64(w.At(m.Source()))).Uint64()%oneIn == 0 {
				return m
			}
		}
		return move
	}
}

// spareFirst gives the Hub a card that no Spoke needs if it can, and else the one furthest above its Spoke.
func spareFirst(w *cartwheel.Wheel, move cartwheel.Move, _ uint32) cartwheel.Move {
	if !toHub(move) {
		return move
	}
	best := move
	for _, m := range w.Moves() {
		if c := w.At(m.Source()); toHub(m) && !w.Doubles(c) && spareness(w, c) > spareness(w, w.At(best.Source())) {
			best = m
		}
	}
	return best
}

const spare = int(card.King)

// spareness is how far a card is above its Spoke, or spare if the Spoke can do without it.
func spareness(w *cartwheel.Wheel, c card.Card) int {
	inView := 0
	for from := cartwheel.Source(1); from <= cartwheel.Heap; from++ {
		if w.At(from) == c {
			inView++
		}
	}
	if c.Suit() == card.Spades || c.Rank() <= w.Spoke(c.Suit()) || inView == 2 {
		return spare
	}
	return int(c.Rank() - w.Spoke(c.Suit()))
}

// spareOnly is spareFirst, but builds on a Spoke or turns rather than give the Hub a card that is not spare.
func spareOnly(w *cartwheel.Wheel, move cartwheel.Move, seed uint32) cartwheel.Move {
	move = spareFirst(w, move, seed)
	if !toHub(move) || w.PackLeft() == 0 || spareness(w, w.At(move.Source())) == spare {
		return move
	}
	moves := w.Moves()
	return moves[slices.IndexFunc(moves, func(m cartwheel.Move) bool { return !toHub(m) })]
}

// saveRimPlaces turns instead of building from the rim, unless the heap's card,
// which would take the place, is among the Hub's next six or its Spoke's next three.
func saveRimPlaces(w *cartwheel.Wheel, move cartwheel.Move, _ uint32) cartwheel.Move {
	top := w.At(cartwheel.Heap)
	if move.Source() == cartwheel.Heap || w.PackLeft() == 0 || top == card.None {
		return move
	}
	hubSteps := (int(w.HubWants())-int(top.Rank())+13)%13 + 1
	spokeSteps := int(top.Rank()) - int(w.Spoke(top.Suit()))
	if hubSteps <= 6 && !w.Doubles(top) || top.Suit() != card.Spades && 0 < spokeSteps && spokeSteps <= 3 {
		return move
	}
	return cartwheel.Turn
}
