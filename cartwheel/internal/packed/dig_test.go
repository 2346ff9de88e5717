package packed

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

// plainHand is drawn cards that may be built in any order, as copies by card.
type plainHand struct {
	copies [64]int8
	size   int
	spokes [4]card.Rank
	hubbed [64]bool
	wanted card.Rank
}

func (h *plainHand) add(c card.Card, copies int8) {
	h.copies[c] += copies
	h.size += int(copies)
}

// fits tries every height for these Spokes, and gives the Hub all that it can of the rest.
func (h plainHand) fits(suits ...card.Suit) bool {
	if len(suits) == 0 {
		return h.size-h.hubRun() <= cartwheel.RimSize
	}
	for suit := suits[0]; !h.fits(suits[1:]...); h.spokes[suit]++ {
		next := card.New(h.spokes[suit]+1, suit)
		if h.copies[next] == 0 {
			return false
		}
		h.add(next, -1)
	}
	return true
}

func (h *plainHand) hubRun() (built int) {
	for rank := h.wanted; ; rank = (rank+11)%13 + 1 {
		supply := h.copies[card.New(rank, card.Spades)]
		for _, suit := range spokeSuits {
			if c := card.New(rank, suit); h.copies[c] > 0 && !h.hubbed[c] {
				supply++
			}
		}
		if int(supply) <= built/13 {
			return built
		}
		built++
	}
}

var spokeSuits = []card.Suit{card.Clubs, card.Hearts, card.Diamonds}

func plainCanDigOut(p cartwheel.Position) bool {
	h, pack := plainHand{wanted: p.HubWants()}, p.Pack()
	for _, suit := range spokeSuits {
		h.spokes[suit] = p.Spoke(suit)
	}
	for _, c := range p.Hub() {
		h.hubbed[c] = true
	}
	for _, c := range p.Rim() {
		if c != card.None {
			h.add(c, 1)
		}
	}
	for _, c := range slices.Backward(p.Heap()) {
		for h.add(c, 1); !h.fits(spokeSuits...); pack = pack[1:] {
			if len(pack) == 0 {
				return false
			}
			h.add(pack[0], 1)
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
			answers[want]++
			if g.CanDigOut(&s) != want {
				t.Fatalf("rim %v, heap %v, pack %v: want %v", p.Rim(), p.Heap(), p.Pack(), want)
			}
		})
	}
	if answers[true] < 50 || answers[false] < 50 {
		t.Errorf("too one-sided to be a test: %v", answers)
	}
}

// This proof uses the rules and plain counting alone, and nothing of the model.
func TestDeal1664CannotBeWon(t *testing.T) {
	positions := 0
	var refute func(p cartwheel.Position)
	refute = func(p cartwheel.Position) {
		positions++
		if p.Won() || positions > 3000 {
			t.Fatalf("no proof after %d positions", positions)
		}
		if !plainCanDigOut(p) {
			return
		}
		for _, m := range p.Moves() {
			next, _ := p.Play(m)
			refute(next)
		}
	}
	refute(cartwheel.Deal(1664, cartwheel.Rules{}))
}
