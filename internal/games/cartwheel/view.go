package cartwheel

import (
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/game"
)

const (
	hubID  = "hub"
	heapID = "heap"
	packID = "pack"
)

var spokeSuits = [...]card.Suit{card.Clubs, card.Hearts, card.Diamonds}

// spokeID is empty for spades, which have no Spoke.
func spokeID(suit card.Suit) string {
	return [...]string{card.Clubs: "spokeC", card.Hearts: "spokeH", card.Diamonds: "spokeD"}[suit]
}

func sourceID(source cartwheel.Source) string {
	if source == cartwheel.Heap {
		return heapID
	}
	return "rim" + source.String()
}

func findSource(id string) (cartwheel.Source, bool) {
	for source := cartwheel.Source(1); source <= cartwheel.Heap; source++ {
		if sourceID(source) == id {
			return source, true
		}
	}
	return 0, false
}

func (p *wheelPosition) targetID(move cartwheel.Move) string {
	if move.Target() == cartwheel.Hub {
		return hubID
	}
	return spokeID(p.now.At(move.Source()).Suit())
}

func sourceName(source cartwheel.Source) string {
	if source == cartwheel.Heap {
		return "the heap"
	}
	return "rim place " + source.String()
}

func targetName(target cartwheel.Target) string {
	if target == cartwheel.Hub {
		return "the Hub"
	}
	return "its Spoke"
}

func (p *wheelPosition) View(aids game.Aids) game.View {
	const allCards = 104
	built := len(p.now.Hub())
	for _, suit := range spokeSuits {
		built += int(p.now.Spoke(suit))
	}
	view := game.View{
		Shape:   game.Wheel,
		Dealer:  cartwheel.Turn.String(),
		Outcome: p.Outcome(),
		Places:  p.places(),
		Moves:   p.offers(aids),
		Stuck:   p.now.Lost(),
		Readout: p.readout(),
		Counters: []game.Counter{
			{Label: "Built", Value: built, Of: allCards},
			{Label: "Pack", Value: p.now.PackLeft()},
			{Label: "Heap", Value: len(p.now.Heap())},
		},
	}
	if aids.Ledger {
		view.Ledger = slices.DeleteFunc(p.now.Hub(), func(c card.Card) bool { return c.Suit() == card.Spades })
		slices.Sort(view.Ledger)
	}
	return view
}

func (p *wheelPosition) places() []game.Place {
	var places []game.Place
	for source := cartwheel.Source(1); source <= cartwheel.RimSize; source++ {
		place := game.Place{ID: sourceID(source), Kind: game.Rim, Label: source.String(), Name: sourceName(source), Card: p.now.At(source)}
		if place.Card != card.None {
			place.Count = 1
		}
		places = append(places, place)
	}
	pile := p.now.Hub()
	hub := game.Place{ID: hubID, Kind: game.Hub, Label: "hub", Name: "the Hub", Card: pile[len(pile)-1], Count: len(pile)}
	if hub.Settled = len(pile) == cartwheel.HubSize; !hub.Settled {
		hub.Wants = "any " + p.now.HubWants().String()
	}
	places = append(places, hub)
	for _, suit := range spokeSuits {
		top := p.now.Spoke(suit)
		spoke := game.Place{ID: spokeID(suit), Kind: game.Spoke, Label: "spoke", Name: "the Spoke of " + suit.String(), Card: card.New(top, suit), Count: int(top)}
		if spoke.Settled = top == card.King; !spoke.Settled {
			spoke.Wants = card.New(top+1, suit).Symbol()
		}
		places = append(places, spoke)
	}
	return append(places,
		game.Place{ID: heapID, Kind: game.Heap, Label: "heap", Name: "the heap", Card: p.now.At(cartwheel.Heap), Count: len(p.now.Heap())},
		game.Place{ID: packID, Kind: game.Pack, Label: "pack", Name: "the pack", Count: p.now.PackLeft()})
}

func (p *wheelPosition) offers(aids game.Aids) []game.Move {
	offers := []game.Move{}
	for _, move := range p.now.Moves() {
		offer := game.Move{Move: move.String(), From: packID, To: heapID, Label: "Turn a card"}
		if move != cartwheel.Turn {
			c := p.now.At(move.Source())
			offer.From, offer.To, offer.Label = sourceID(move.Source()), p.targetID(move), p.Describe(offer.Move)
			if aids.Warning && move.Target() == cartwheel.Hub && p.now.Doubles(c) {
				offer.Confirm = fmt.Sprintf("The other %s is already on the Hub, so the Spoke needs this one. Play it anyway?", c.Symbol())
			}
		}
		offers = append(offers, offer)
	}
	return offers
}

func (p *wheelPosition) readout() []string {
	var lines []string
	for _, move := range p.now.Moves() {
		if move == cartwheel.Turn {
			lines = append(lines, fmt.Sprintf("You can turn a card; the pack has %d.", p.now.PackLeft()))
			continue
		}
		lines = append(lines, fmt.Sprintf("The %s, from %s, can go to %s.",
			p.now.At(move.Source()).Name(), sourceName(move.Source()), targetName(move.Target())))
	}
	if len(lines) == 0 {
		return []string{"No card can be played."}
	}
	return lines
}
