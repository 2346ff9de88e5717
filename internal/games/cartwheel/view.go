package cartwheel

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

var spokeSuits = [...]card.Suit{card.Clubs, card.Hearts, card.Diamonds}

func sourcePlace(source cartwheel.Source) finding.Place {
	if source == cartwheel.Heap {
		return finding.TheHeap
	}
	return finding.RimAt(int(source))
}

// traceMove says what a move would do, whether or not its card fits.
func traceMove(w *cartwheel.Wheel, move cartwheel.Move) finding.Move {
	if move == cartwheel.Turn {
		return finding.Move{Spelling: move.String(), From: finding.ThePack, To: finding.TheHeap}
	}
	traced := finding.Move{Spelling: move.String(), Card: w.At(move.Source()), From: sourcePlace(move.Source()), To: finding.TheHub}
	if move.Target() == cartwheel.Spoke {
		traced.To = finding.SpokeOf(traced.Card.Suit())
	}
	return traced
}

func (p *wheelPosition) View(aids game.Aids) game.View {
	const allCards = 104
	built := len(p.now.Hub())
	for _, suit := range spokeSuits {
		built += int(p.now.Spoke(suit))
	}
	view := game.View{
		Shape:    game.Wheel,
		DealMove: cartwheel.Turn.String(),
		Outcome:  p.Outcome(),
		Places:   p.places(),
		Moves:    p.offers(aids),
		Stuck:    p.now.Lost(),
		Readout:  p.readout(),
		Counters: []game.Counter{
			{Label: words.CounterBuilt, Value: built, Of: allCards},
			{Label: words.CounterPack, Value: p.now.PackLeft()},
			{Label: words.CounterHeap, Value: len(p.now.Heap())},
		},
	}
	if aids.Ledger {
		view.Ledger = slices.DeleteFunc(p.now.Hub(), func(c card.Card) bool { return c.Suit() == card.Spades })
		slices.Sort(view.Ledger)
	}
	return view
}

// allPlaces lists the places of the table, in the order in which a View has them.
func allPlaces() []finding.Place {
	var places []finding.Place
	for number := 1; number <= cartwheel.RimSize; number++ {
		places = append(places, finding.RimAt(number))
	}
	places = append(places, finding.TheHub)
	for _, suit := range spokeSuits {
		places = append(places, finding.SpokeOf(suit))
	}
	return append(places, finding.TheHeap, finding.ThePack)
}

func (p *wheelPosition) places() []game.Place {
	var places []game.Place
	for _, at := range allPlaces() {
		places = append(places, p.place(at))
	}
	return places
}

func (p *wheelPosition) place(at finding.Place) game.Place {
	place := game.NewPlace(at, card.None)
	place.Label = string(at.Area)
	switch at.Area {
	case finding.Rim:
		source := cartwheel.Source(at.Number)
		place = game.NewPlace(at, p.now.At(source))
		place.Label = source.String()
	case finding.Hub:
		hub := p.now.Hub()
		place.Card = hub[len(hub)-1]
		place.Count = len(hub)
	case finding.Spoke:
		place.Card = card.New(p.now.Spoke(at.Suit), at.Suit)
		place.Count = int(place.Card.Rank())
	case finding.Heap:
		place.Card = p.now.At(cartwheel.Heap)
		place.Count = len(p.now.Heap())
	case finding.Pack:
		place.Count = p.now.PackLeft()
	}
	if place.IsFoundation() {
		rank, complete := p.wants(at)
		place.Settled = complete
		if !complete {
			place.Wants = words.PileWants(at, rank)
		}
	}
	return place
}

// wants returns the rank that the Hub or a Spoke takes next, unless it is complete.
func (p *wheelPosition) wants(pile finding.Place) (rank card.Rank, complete bool) {
	if pile == finding.TheHub {
		return p.now.HubWants(), len(p.now.Hub()) == cartwheel.HubSize
	}
	top := p.now.Spoke(pile.Suit)
	return top + 1, top == card.King
}

func (p *wheelPosition) offers(aids game.Aids) []game.Move {
	offers := []game.Move{}
	for _, move := range p.now.Moves() {
		offer := game.NewMove(traceMove(&p.now.Wheel, move))
		if aids.Warning && doubles(&p.now.Wheel, move) {
			offer.Confirm = words.ConfirmSecondCopy(p.now.At(move.Source()))
		}
		offers = append(offers, offer)
	}
	return offers
}

func (p *wheelPosition) readout() []string {
	var lines []string
	for _, move := range p.now.Moves() {
		if move == cartwheel.Turn {
			lines = append(lines, words.ReadTurn(p.now.PackLeft()))
		} else {
			lines = append(lines, words.ReadBuild(traceMove(&p.now.Wheel, move)))
		}
	}
	if len(lines) == 0 {
		return []string{words.ReadNoMove}
	}
	return lines
}
