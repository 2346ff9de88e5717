package gaps

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
)

func (p *gapsPosition) View(game.Aids) game.View {
	view := game.View{
		Shape:   game.Grid,
		Dealer:  gaps.Redeal.String(),
		Outcome: p.Outcome(),
		Columns: len(p.now.Cards()[0]),
		Aces:    p.now.Rules().Moon != 0,
		Moves:   p.offers(func(game.Move, card.Card) bool { return true }),
		Stuck:   !p.now.Won() && p.now.Blocked(),
	}
	inRuns, fullRun := 0, p.now.Ranks()-1
	for row, run := range p.now.Runs() {
		inRuns += run
		if ace := p.ace(row); ace != card.None {
			view.Places = append(view.Places, p.acePlace(row, ace))
		}
		for column := range p.now.Ranks() {
			at := gaps.Place{Row: row, Column: column}
			place := p.place(at)
			place.Settled = column < run || run == fullRun
			view.Places = append(view.Places, place)
			if place.Card == card.None {
				view.Readout = append(view.Readout, p.readGap(at))
			}
		}
	}
	view.Counters = []game.Counter{{Label: "In runs", Value: inRuns, Of: gaps.Rows * fullRun}}
	if allowed := p.now.Rules().Redeals; allowed > 0 {
		view.Counters = append(view.Counters, game.Counter{Label: "Redeals left", Value: p.now.RedealsLeft(), Of: allowed})
	}
	return view
}

func (p *gapsPosition) place(at gaps.Place) game.Place {
	c := p.now.At(at)
	place := game.Place{ID: cellID(at), Kind: game.Cell, Name: at.String(), Card: c}
	if c == card.None {
		place.Wants = oneOf(p.now.Takes(at), card.Card.Symbol)
		place.Dead = place.Wants == ""
		return place
	}
	place.Count = 1
	if lower, found := p.now.Find(card.New(c.Rank()-1, c.Suit())); found {
		place.Lower = cellID(lower)
	} else if c.Rank() == card.Two {
		place.Lower = p.aceID(c.Suit())
	}
	if higher, found := p.now.Find(card.New(c.Rank()+1, c.Suit())); found {
		place.Higher = cellID(higher)
	}
	return place
}

// oneOf names the cards that a gap takes. Only a gap in the first column takes several.
func oneOf(takes []card.Card, name func(card.Card) string) string {
	if len(takes) == gaps.Rows {
		return "any 2"
	}
	names := make([]string, len(takes))
	for i, c := range takes {
		names[i] = name(c)
	}
	return strings.Join(names, " or ")
}

func theCard(c card.Card) string { return "the " + c.Name() }

func (p *gapsPosition) readGap(gap gaps.Place) string {
	takes, left := p.now.Takes(gap), p.now.At(gaps.Place{Row: gap.Row, Column: gap.Column - 1})
	switch {
	case len(takes) == 1:
		from, _ := p.now.Find(takes[0])
		return fmt.Sprintf("The gap at %v takes %s, from %v.", gap, theCard(takes[0]), from)
	case len(takes) > 1:
		return fmt.Sprintf("The gap at %v takes %s.", gap, oneOf(takes, theCard))
	case left == card.None:
		return fmt.Sprintf("The gap at %v follows another gap, and takes nothing yet.", gap)
	}
	return fmt.Sprintf("The gap at %v follows %s, and takes nothing.", gap, theCard(left))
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
	if move == gaps.Redeal {
		offer := game.Move{Move: move.String(), Label: "Redeal"}
		if !p.now.Blocked() {
			offer.Confirm = "A card can still move. Redeal anyway?"
		}
		return offer
	}
	from, to, _ := p.now.Path(move)
	after, _ := p.now.Play(move)
	return game.Move{
		Move:  move.String(),
		From:  cellID(from),
		To:    cellID(to),
		Label: fmt.Sprintf("%s to row %d", move.Card().Symbol(), to.Row+1),
		Opens: oneOf(after.Takes(from), card.Card.Symbol),
	}
}
