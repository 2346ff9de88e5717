package coach

import (
	"math/rand/v2"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/method"
)

// advice is a kind of move, in the order in which the book prefers them.
type advice int

const (
	heapToSpoke advice = iota
	heapToHub
	pairToHub
	spadeToHub
	rimToSpoke
	rimToHub
	turn
	doubling
)

func adviceFor(w *cartwheel.Wheel, m cartwheel.Move) advice {
	if m == cartwheel.Turn {
		return turn
	}
	c := w.At(m.Source())
	fromHeap := m.Source() == cartwheel.Heap
	toSpoke := m.Target() == cartwheel.Spoke
	switch {
	case toSpoke && fromHeap:
		return heapToSpoke
	case toSpoke:
		return rimToSpoke
	case w.Doubles(c):
		return doubling
	case fromHeap:
		return heapToHub
	case c.Suit() == card.Spades:
		return spadeToHub
	case copies(w.Rim(), c) == 2:
		return pairToHub
	}
	return rimToHub
}

func copies(cards []card.Card, c card.Card) (n int) {
	for _, other := range cards {
		if other == c {
			n++
		}
	}
	return n
}

// bookOrder returns the legal moves, the book's favourite first.
func bookOrder(w *cartwheel.Wheel) []cartwheel.Move {
	moves := w.Moves()
	slices.SortStableFunc(moves, func(a, b cartwheel.Move) int { return int(adviceFor(w, a) - adviceFor(w, b)) })
	return moves
}

// Book returns the move that the book advises, to a player who remembers the
// Hub perfectly. It reports false when the game is over.
func Book(w cartwheel.Wheel) (cartwheel.Move, bool) {
	moves := bookOrder(&w)
	if len(moves) == 0 {
		return 0, false
	}
	return moves[0], true
}

// Method returns the move of the method on the manual's strategy page. It reports
// false when the game is over. Package method also says why it makes the move.
func Method(w cartwheel.Wheel) (cartwheel.Move, bool) {
	choice, ok := method.Choose(w)
	return choice.Move, ok
}

// Random returns any legal move with equal chance. It reports false when the game is over.
// A nil generator stands for the global one.
func Random(w cartwheel.Wheel, rng *rand.Rand) (cartwheel.Move, bool) {
	moves := w.Moves()
	if len(moves) == 0 {
		return 0, false
	}
	if rng == nil {
		return moves[rand.IntN(len(moves))], true
	}
	return moves[rng.IntN(len(moves))], true
}
