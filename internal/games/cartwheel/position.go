package cartwheel

import (
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

type wheelPosition struct {
	now   cartwheel.Position
	setup *game.Setup // shared by a whole game
	blind bool        // the cards are real, and the order of the pack is not known
}

func asWheel(p game.Position) cartwheel.Position { return p.(*wheelPosition).now }

func (p *wheelPosition) Setup() game.Setup     { return *p.setup }
func (p *wheelPosition) Outcome() game.Outcome { return adapt.Outcome(p.now.Won(), p.now.Lost()) }
func (p *wheelPosition) Legal() []string       { return adapt.Spell(p.now.Moves()) }

func (p *wheelPosition) RedealsLeft() (int, bool) { return 0, false }

func (p *wheelPosition) HeapFromTop() []card.Card {
	heap := slices.Clone(p.now.Heap())
	slices.Reverse(heap)
	return heap
}

func (p *wheelPosition) Cards(hidden bool) map[string]any {
	cards := map[string]any{"rim": p.now.Rim()}
	switch {
	case hidden && !p.setup.Real:
		cards["pack"] = p.now.Pack()
	case hidden && p.now.PackLeft() < cartwheel.PackSize:
		cards["hub"], cards["spokes"], cards["heap"] = p.now.Hub(), spokeTops(p.now.Wheel), p.now.Heap()
	case !hidden:
		hub := p.now.Hub()
		cards["hub"], cards["heap"], cards["spokes"], cards["pack_left"] = hub[len(hub)-1], p.now.At(cartwheel.Heap), spokeTops(p.now.Wheel), p.now.PackLeft()
	}
	return cards
}

func (p *wheelPosition) Play(text string) (game.Step, error) {
	move, err := cartwheel.ParseMove(game.Bare(text))
	if err != nil {
		return game.Step{}, adapt.Refuse(err.Error())
	}
	after, err := p.now.Play(move)
	if err != nil {
		return game.Step{}, p.refusal(move, err)
	}
	if p.setup.Real || text != game.Bare(text) {
		return p.playReal(move, text)
	}
	return game.Step{Move: move.String(), After: &wheelPosition{now: after, setup: p.setup}, Reveals: after.PackLeft() < p.now.PackLeft()}, nil
}

// refusal points at the pile that will not take a card, or at the heap if that must play first.
func (p *wheelPosition) refusal(move cartwheel.Move, err error) error {
	if illegal, ok := errors.AsType[*cartwheel.MoveError](err); ok && illegal.StrictHeap {
		return adapt.Refuse(err.Error(), heapID)
	}
	if move == cartwheel.Turn || p.now.At(move.Source()) == card.None || p.targetID(move) == "" {
		return adapt.Refuse(err.Error())
	}
	return adapt.Refuse(err.Error(), p.targetID(move))
}

func (p *wheelPosition) Describe(text string) string {
	move, err := cartwheel.ParseMove(game.Bare(text))
	switch {
	case err != nil:
		return text
	case move == cartwheel.Turn:
		return "turn a card from the pack to the heap"
	}
	return fmt.Sprintf("%s from %s to %s", p.now.At(move.Source()).Symbol(), sourceName(move.Source()), targetName(move.Target()))
}

func (p *wheelPosition) Attempt(from, to string) ([]game.Move, error) {
	id, isTap := adapt.Tapped(from, to)
	places := p.places()
	for _, named := range []string{id, to} {
		if (named != "" || id == "") && !slices.ContainsFunc(places, hasID(named)) {
			return nil, adapt.RefuseUnknownPlace(named)
		}
	}
	source, isSource := findSource(id)
	moves := slices.DeleteFunc(p.offers(game.Aids{}), func(m game.Move) bool {
		if isTap && !isSource && id != packID {
			return m.To != id
		}
		return m.From != id || !isTap && m.To != to
	})
	switch {
	case len(moves) > 0:
		return moves, nil
	case id == packID && (isTap || to == heapID):
		return nil, p.whyNot(cartwheel.Turn)
	case id == packID:
		return nil, adapt.Refuse("the pack's top card must first be turned onto the heap")
	case isSource && isTap:
		return nil, p.whyStill(source)
	case isSource:
		return nil, p.whyNotTo(source, to)
	case isTap:
		return nil, p.whyUnfed(places[slices.IndexFunc(places, hasID(id))])
	}
	return nil, adapt.Refuse("cards never come back from the Hub or a Spoke")
}

func hasID(id string) func(game.Place) bool {
	return func(place game.Place) bool { return place.ID == id }
}

// whyNot explains a move that is known to be illegal.
func (p *wheelPosition) whyNot(move cartwheel.Move) error {
	_, err := p.now.Play(move)
	return p.refusal(move, err)
}

func (p *wheelPosition) whyNotTo(source cartwheel.Source, to string) error {
	c, toSpoke := p.now.At(source), cartwheel.Build(source, cartwheel.Spoke)
	switch {
	case to == hubID || c == card.None:
		return p.whyNot(cartwheel.Build(source, cartwheel.Hub))
	case !slices.ContainsFunc(spokeSuits[:], func(suit card.Suit) bool { return spokeID(suit) == to }):
		return adapt.Refuse("a card goes only to the Hub or to its Spoke")
	case to == p.targetID(toSpoke) || c.Suit() == card.Spades:
		return p.whyNot(toSpoke)
	}
	return adapt.Refuse(fmt.Sprintf("a Spoke takes only its own suit; %s belongs to the Spoke of %v", c.Symbol(), c.Suit()), to)
}

// whyStill explains why a card fits nowhere.
func (p *wheelPosition) whyStill(source cartwheel.Source) error {
	c, toHub, toSpoke := p.now.At(source), cartwheel.Build(source, cartwheel.Hub), cartwheel.Build(source, cartwheel.Spoke)
	if c == card.None || c.Suit() == card.Spades || c.Rank() <= p.now.Spoke(c.Suit()) || p.heapFirst() {
		return p.whyNot(toHub)
	}
	next := card.New(p.now.Spoke(c.Suit())+1, c.Suit())
	return adapt.Refuse(fmt.Sprintf("%s fits nowhere yet: the Hub takes any %v, and its Spoke takes %s",
		c.Symbol(), p.now.HubWants(), next.Symbol()), hubID, p.targetID(toSpoke))
}

// whyUnfed explains why no card can go to the Hub or to a Spoke.
func (p *wheelPosition) whyUnfed(pile game.Place) error {
	switch {
	case pile.Wants == "":
		return adapt.Refuse(pile.Name + " is complete")
	case p.heapFirst():
		return p.whyNot(cartwheel.Turn)
	}
	return adapt.Refuse(fmt.Sprintf("%s takes %s, and none is on show", pile.Name, pile.Wants))
}

// heapFirst reports whether the rules allow no move but the heap's.
func (p *wheelPosition) heapFirst() bool {
	_, err := p.now.Play(cartwheel.Turn)
	illegal, ok := errors.AsType[*cartwheel.MoveError](err)
	return ok && illegal.StrictHeap
}
