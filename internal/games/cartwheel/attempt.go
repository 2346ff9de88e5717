package cartwheel

import (
	"errors"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
)

func (p *wheelPosition) Attempt(fromID, toID string) ([]game.Move, error) {
	id, isTap := adapt.Tapped(fromID, toID)
	from, err := findPlace(id)
	if err != nil {
		return nil, err
	}
	if isTap {
		return p.tap(from)
	}
	to, err := findPlace(toID)
	if err != nil {
		return nil, err
	}
	return p.drag(from, to)
}

func findPlace(id string) (finding.Place, error) {
	for _, place := range allPlaces() {
		if place.ID() == id {
			return place, nil
		}
	}
	return finding.Place{}, words.Refuse(finding.UnknownPlace{ID: id})
}

// sourceAt is the inverse of sourcePlace, for a place on the rim or the heap.
func sourceAt(place finding.Place) cartwheel.Source {
	if place == finding.TheHeap {
		return cartwheel.Heap
	}
	return cartwheel.Source(place.Number)
}

func isFoundation(place finding.Place) bool {
	return place.Area == finding.Hub || place.Area == finding.Spoke
}

// offersWhere returns the legal moves that pass a test.
func (p *wheelPosition) offersWhere(test func(finding.Move) bool) []game.Move {
	var offers []game.Move
	for _, move := range p.now.Moves() {
		if traced := traceMove(&p.now.Wheel, move); test(traced) {
			offers = append(offers, game.NewMove(traced))
		}
	}
	return offers
}

// tap finds the moves to the Hub or a Spoke, or from any other place.
func (p *wheelPosition) tap(place finding.Place) ([]game.Move, error) {
	moves := p.offersWhere(func(m finding.Move) bool { return m.From == place || isFoundation(place) && m.To == place })
	switch {
	case len(moves) > 0:
		return moves, nil
	case place == finding.ThePack:
		return nil, p.whyNot(cartwheel.Turn)
	case isFoundation(place):
		return nil, p.whyNothingFits(place)
	}
	return nil, p.whyFitsNowhere(sourceAt(place))
}

func (p *wheelPosition) drag(from, to finding.Place) ([]game.Move, error) {
	moves := p.offersWhere(func(m finding.Move) bool { return m.From == from && m.To == to })
	switch {
	case len(moves) > 0:
		return moves, nil
	case from == finding.ThePack && to == finding.TheHeap:
		return nil, p.whyNot(cartwheel.Turn)
	case from == finding.ThePack:
		return nil, words.Refuse(finding.TurnFirst{})
	case isFoundation(from):
		return nil, words.Refuse(finding.BuiltForGood{})
	}
	return nil, p.whyNotTo(sourceAt(from), to)
}

// whyNot explains a move that is known to be illegal.
func (p *wheelPosition) whyNot(move cartwheel.Move) error {
	_, err := p.now.Play(move)
	return err
}

func (p *wheelPosition) whyNotTo(source cartwheel.Source, to finding.Place) error {
	c := p.now.At(source)
	switch {
	case to == finding.TheHub || c == card.None:
		return p.whyNot(cartwheel.Build(source, cartwheel.Hub))
	case to.Area != finding.Spoke:
		return words.Refuse(finding.OnlyHubOrSpoke{})
	case to.Suit == c.Suit() || c.Suit() == card.Spades:
		return p.whyNot(cartwheel.Build(source, cartwheel.Spoke))
	}
	return words.Refuse(finding.SpokeOfAnotherSuit{Card: c}, to)
}

func (p *wheelPosition) whyFitsNowhere(source cartwheel.Source) error {
	c := p.now.At(source)
	if c == card.None || c.Suit() == card.Spades || c.Rank() <= p.now.Spoke(c.Suit()) || p.heapPlaysFirst() {
		return p.whyNot(cartwheel.Build(source, cartwheel.Hub))
	}
	why := finding.FitsNowhere{Card: c, HubWants: p.now.HubWants(), SpokeWants: card.New(p.now.Spoke(c.Suit())+1, c.Suit())}
	return words.Refuse(why, finding.TheHub, finding.SpokeOf(c.Suit()))
}

func (p *wheelPosition) whyNothingFits(pile finding.Place) error {
	rank, complete := p.wants(pile)
	switch {
	case complete:
		return words.Refuse(finding.PileComplete{Pile: pile})
	case p.heapPlaysFirst():
		return p.whyNot(cartwheel.Turn)
	}
	return words.Refuse(finding.NothingFitsPile{Pile: pile, Wanted: rank})
}

// heapPlaysFirst reports whether the rules allow no move but the heap's.
func (p *wheelPosition) heapPlaysFirst() bool {
	_, err := p.now.Play(cartwheel.Turn)
	illegal, ok := errors.AsType[*cartwheel.MoveError](err)
	return ok && illegal.StrictHeap
}
