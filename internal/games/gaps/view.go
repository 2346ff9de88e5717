package gaps

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps/keyreason"
	"github.com/patience/patience/internal/words"
)

func (p *gapsPosition) View(game.Aids) game.View {
	view := game.View{
		Shape:    game.Grid,
		DealMove: gaps.Redeal.String(),
		Outcome:  p.Outcome(),
		Columns:  len(p.now.Cards()[0]),
		Aces:     p.now.Rules().Moon != 0,
		Moves:    p.offers(func(game.Move, card.Card) bool { return true }),
		Stuck:    !p.now.Won() && p.now.Blocked(),
	}
	inRuns := 0
	fullRun := p.now.Ranks() - 1
	for row, run := range p.now.Runs() {
		inRuns += run
		if ace := p.ace(row); ace != card.None {
			view.Places = append(view.Places, p.acePlace(ace))
		}
		for column := range p.now.Ranks() {
			at := gaps.Place{Row: row, Column: column}
			place := p.place(at)
			place.Settled = column < run || run == fullRun && place.Card == card.None
			view.Places = append(view.Places, place)
			if place.Card == card.None {
				view.Readout = append(view.Readout, p.readGap(at))
			}
		}
	}
	view.Counters = []game.Counter{{Label: words.CounterInRuns, Value: inRuns, Of: gaps.Rows * fullRun}}
	if allowed := p.now.Rules().Redeals; allowed > 0 {
		view.Counters = append(view.Counters, game.Counter{Label: words.CounterRedealsLeft, Value: p.now.RedealsLeft(), Of: allowed})
	}
	return view
}

func (p *gapsPosition) place(at gaps.Place) game.Place {
	c := p.now.At(at)
	place := game.NewPlace(finding.CellOf(at), c)
	if c == card.None {
		takes := p.now.Takes(at)
		place.Wants = words.GapWants(takes)
		place.Dead = len(takes) == 0
		return place
	}
	if lower, found := p.now.Find(card.New(c.Rank()-1, c.Suit())); found {
		place.Lower = cellID(lower)
	} else if c.Rank() == card.Two {
		place.Lower = p.aceCell(c.Suit()).ID()
	}
	if higher, found := p.now.Find(card.New(c.Rank()+1, c.Suit())); found {
		place.Higher = cellID(higher)
	}
	return place
}

func (p *gapsPosition) readGap(gap gaps.Place) string {
	takes := p.now.Takes(gap)
	switch {
	case len(takes) == 1:
		from, _ := p.now.Find(takes[0])
		return words.ReadGapForCard(finding.CellOf(gap), takes[0], finding.CellOf(from))
	case len(takes) > 1:
		return words.ReadGapForTwos(finding.CellOf(gap), takes)
	}
	left := gaps.Place{Row: gap.Row, Column: gap.Column - 1}
	return words.ReadDeadGap(finding.CellOf(gap), p.now.At(left))
}

// offers returns the legal moves that pass a test, which is also given the card that moves.
func (p *gapsPosition) offers(keep func(game.Move, card.Card) bool) []game.Move {
	offers := []game.Move{}
	for _, move := range p.now.Moves() {
		if offer := p.offer(move); keep(offer, move.Card()) {
			offers = append(offers, offer)
		}
	}
	return offers
}

func (p *gapsPosition) offer(move gaps.Move) game.Move {
	offer := game.NewMove(keyreason.Trace(p.now.Tableau, move))
	switch {
	case move != gaps.Redeal:
		from, _ := p.now.Find(move.Card())
		next, _ := p.now.Play(move)
		offer.Opens = words.GapWants(next.Takes(from))
	case !p.now.Blocked():
		offer.Confirm = words.ConfirmEarlyRedeal
	}
	return offer
}
