package wheelmodel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// fewestWaiting tries every height for every Spoke, and gives the Hub all that it can of the rest.
func fewestWaiting(w cartwheel.Wheel, cards []card.Card, suits ...card.Suit) int {
	if len(suits) > 0 {
		fewest := fewestWaiting(w, cards, suits[1:]...)
		for c := card.New(w.Spoke(suits[0])+1, suits[0]); slices.Contains(cards, c); c = card.New(c.Rank()+1, c.Suit()) {
			i := slices.Index(cards, c)
			cards = slices.Concat(cards[:i], cards[i+1:])
			fewest = min(fewest, fewestWaiting(w, cards, suits[1:]...))
		}
		return fewest
	}
	var byRank [card.King + 1]int
	for i, c := range cards {
		if c.Suit() == card.Spades || !w.Doubles(c) && !slices.Contains(cards[:i], c) {
			byRank[c.Rank()]++
		}
	}
	waiting := len(cards)
	for rank := w.HubWants(); byRank[rank] > 0; rank = (rank+11)%13 + 1 {
		byRank[rank]--
		waiting--
	}
	return waiting
}

func plainCanDigOut(p cartwheel.Position) bool {
	cards := slices.DeleteFunc(p.Rim(), func(c card.Card) bool { return c == card.None })
	pack := p.Pack()
	for _, c := range slices.Backward(p.Heap()) {
		for cards = append(cards, c); fewestWaiting(p.Wheel, cards, card.Clubs, card.Hearts, card.Diamonds) > cartwheel.RimSize; pack = pack[1:] {
			if len(pack) == 0 {
				return false
			}
			cards = append(cards, pack[0])
		}
	}
	return true
}

// wander makes random moves that double no card, and shows the positions on the way.
func wander(p cartwheel.Position, rng *rand.Rand, see func(cartwheel.Position)) {
	for {
		see(p)
		moves := slices.DeleteFunc(p.Moves(), func(m cartwheel.Move) bool {
			return m.Target() == cartwheel.Hub && p.Doubles(p.At(m.Source()))
		})
		if len(moves) == 0 {
			return
		}
		p, _ = p.Play(moves[rng.IntN(len(moves))])
	}
}

func TestCanDigOutAgreesWithPlainCounting(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	answers := map[bool]int{}
	for deal := uint32(1); deal <= 60; deal++ {
		wander(cartwheel.Deal(deal, cartwheel.Rules{}), rng, func(p cartwheel.Position) {
			if rng.IntN(15) > 0 {
				return
			}
			var g Game
			s, _ := g.Open(p.Wheel)
			g.Suppose(&s, p.Pack()...)
			want := plainCanDigOut(p)
			if answers[want]++; g.CanDigOut(&s) != want {
				t.Fatalf("rim %v, heap %v, pack %v: want %v", p.Rim(), p.Heap(), p.Pack(), want)
			}
		})
	}
	if answers[true] < 50 || answers[false] < 50 {
		t.Errorf("too one-sided to be a test: %v", answers)
	}
}
