package packed

import (
	"math/bits"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// Game is what the states of one search have in common. It knows the pack's
// order only as far as Suppose has told it.
type Game struct {
	Off    Pruning // the rules that a search goes without
	rules  cartwheel.Rules
	size   uint8                         // of the line
	line   [cartwheel.PackSize]card.Card // the first heap from its bottom, then the pack
	unseen [cartwheel.PackSize + 1]bag   // by State.drawn
}

// Open starts a game from what is seen. It also returns a card that is on the
// Hub twice, if any: such a game is lost, and its state must not be searched.
func (g *Game) Open(w cartwheel.Wheel) (s State, doubled card.Card) {
	heap := w.Heap()
	g.rules = w.Rules()
	g.size = uint8(len(heap) + w.PackLeft())
	s.drawn = uint8(len(heap))
	s.hub = uint8(len(w.Hub()))
	unseen := bag{allCards, allCards}
	for i, c := range heap {
		g.line[i] = c
		s.toggleHeap(i)
		unseen.remove(c)
	}
	for _, c := range w.Rim() {
		if c == card.None {
			s.gaps++
			continue
		}
		s.rim.add(c)
		unseen.remove(c)
	}
	for _, c := range w.Hub() {
		if s.hubbed.has(c) && doubled == card.None {
			doubled = c
		}
		s.hubbed |= only(c) &^ spades
		unseen.remove(c)
	}
	for suit := card.Clubs; suit <= card.Diamonds; suit++ {
		for rank := w.Spoke(suit); rank >= card.Ace; rank-- {
			s.spoked |= only(card.New(rank, suit))
			unseen.remove(card.New(rank, suit))
		}
	}
	g.unseen[s.drawn] = unseen
	return s, doubled
}

// Suppose says which cards follow in the pack, from that state on.
func (g *Game) Suppose(s *State, pack ...card.Card) {
	for i, c := range pack {
		place := int(s.drawn) + i
		g.line[place] = c
		g.unseen[place+1] = g.unseen[place]
		g.unseen[place+1].remove(c)
	}
}

// Rules returns the rules in force.
func (g *Game) Rules() cartwheel.Rules { return g.rules }

// PackLeft counts the cards that are face down.
func (g *Game) PackLeft(s *State) int { return int(g.size - s.drawn) }

// Unseen counts the face-down copies of a card.
func (g *Game) Unseen(s *State, c card.Card) int { return g.unseen[s.drawn].count(c) }

func (g *Game) top(s *State) card.Card {
	if end := s.heapEnd(); end > 0 {
		return g.line[end-1]
	}
	return card.None
}

// heapCards lists the heap from its bottom.
func (g *Game) heapCards(s *State, room *[cartwheel.PackSize]card.Card) []card.Card {
	n := 0
	for half, rest := range s.heap {
		for ; rest != 0; rest &= rest - 1 {
			room[n] = g.line[half<<6+bits.TrailingZeros64(rest)]
			n++
		}
	}
	return room[:n]
}

// heapRefills reports whether the heap is first to fill a vacancy, now and from now on.
func heapRefills(rules cartwheel.Rules, packLeft int) bool {
	return rules.Refill == cartwheel.HeapFirst || rules.Refill == cartwheel.PackFirst && packLeft == 0
}

// placesWait reports whether vacancies wait for a Pull: the rule "waiting places".
func placesWait(rules cartwheel.Rules, packLeft int) bool {
	return heapRefills(rules, packLeft) && !rules.StrictHeap
}

func (g *Game) placesWait(s *State) bool {
	return placesWait(g.rules, g.PackLeft(s)) && g.uses(waitingPlaces)
}

// packMustFill reports whether a vacancy is about to be filled from the pack.
func (g *Game) packMustFill(s *State) bool { return s.gaps > 0 && s.drawn < g.size && !g.placesWait(s) }
