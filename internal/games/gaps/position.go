package gaps

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

type gapsPosition struct {
	now   gaps.Position
	setup *game.Setup // shared by a whole game
}

func asGaps(p game.Position) gaps.Position { return p.(*gapsPosition).now }

func (p *gapsPosition) Setup() game.Setup     { return *p.setup }
func (p *gapsPosition) Outcome() game.Outcome { return adapt.Outcome(p.now.Won(), p.now.Lost()) }
func (p *gapsPosition) Legal() []string       { return adapt.Spell(p.now.Moves()) }

func (p *gapsPosition) RedealsLeft() (int, bool) { return p.now.RedealsLeft(), true }
func (p *gapsPosition) HeapFromTop() []card.Card { return nil }

func (p *gapsPosition) Cards(bool) map[string]any {
	return map[string]any{"rows": p.now.Cards(), "redeals_left": p.now.RedealsLeft()}
}

func (p *gapsPosition) Play(text string) (game.Step, error) {
	move, err := gaps.ParseMove(game.Bare(text))
	if err != nil {
		return game.Step{}, gapsRefusal(err)
	}
	after, err := p.now.Play(move)
	if err != nil {
		return game.Step{}, gapsRefusal(err)
	}
	shown, err := adapt.Shown(text, p.Shows(text), p.setup.Real)
	if err != nil {
		return game.Step{}, err
	}
	if shown != nil {
		if after.Tableau, err = p.now.RedealAs(shown); err != nil {
			return game.Step{}, gapsRefusal(err)
		}
	}
	return game.Step{Move: game.Tell(move.String(), shown), After: &gapsPosition{after, p.setup}, Reveals: move == gaps.Redeal}, nil
}

func gapsRefusal(err error) error {
	var inTheWay []string
	if illegal, ok := errors.AsType[*gaps.MoveError](err); ok {
		for _, place := range illegal.InTheWay {
			inTheWay = append(inTheWay, cellID(place))
		}
	}
	return adapt.Refuse(err.Error(), inTheWay...)
}

func (p *gapsPosition) Describe(text string) string {
	move, err := gaps.ParseMove(game.Bare(text))
	if err == nil && move == gaps.Redeal {
		return "redeal the cards outside the runs"
	}
	from, to, illegal := p.now.Path(move)
	if err != nil || illegal != nil {
		return text
	}
	return fmt.Sprintf("%s from %v to %v", move.Card().Symbol(), from, to)
}

func (p *gapsPosition) Attempt(from, to string) ([]game.Move, error) {
	id, isTap := adapt.Tapped(from, to)
	source, err := p.cell(id)
	if err != nil {
		return nil, err
	}
	moving := p.now.At(source)
	switch {
	case isTap && moving == card.None:
		return p.call(source)
	case isTap:
		return p.send(moving)
	case moving == card.None:
		return nil, adapt.Refuse(fmt.Sprintf("%v is a gap, with no card to move", source), id)
	}
	target, err := p.cell(to)
	if err != nil {
		return nil, err
	}
	move, err := p.now.MoveTo(moving, target)
	if err != nil {
		return nil, gapsRefusal(err)
	}
	return []game.Move{p.offer(move)}, nil
}

// call finds the moves into a gap.
func (p *gapsPosition) call(gap gaps.Place) ([]game.Move, error) {
	if moves := p.offers(func(m game.Move, _ card.Card) bool { return m.To == cellID(gap) }); len(moves) > 0 {
		return moves, nil
	}
	_, err := p.now.MoveTo(card.None, gap)
	return nil, gapsRefusal(err)
}

// send finds the moves of a card.
func (p *gapsPosition) send(moving card.Card) ([]game.Move, error) {
	if moves := p.offers(func(_ game.Move, c card.Card) bool { return c == moving }); len(moves) > 0 {
		return moves, nil
	}
	if moving.Rank() != card.Two {
		_, _, err := p.now.Path(gaps.Follow(moving))
		return nil, gapsRefusal(err)
	}
	if p.now.Rules().Moon != 0 {
		return nil, p.whyNotAfterAce(moving)
	}
	var heads []string
	for row := range gaps.Rows {
		head := gaps.Place{Row: row}
		if p.now.At(head) == card.None {
			_, err := p.now.MoveTo(moving, head)
			return nil, gapsRefusal(err)
		}
		if p.now.At(head).Rank() != card.Two {
			heads = append(heads, cellID(head))
		}
	}
	return nil, adapt.Refuse(moving.Symbol()+" goes to a gap in the first column, and there is none", heads...)
}

func cellID(place gaps.Place) string { return fmt.Sprintf("r%dc%d", place.Row+1, place.Column+1) }

func (p *gapsPosition) cell(id string) (gaps.Place, error) {
	for row := range gaps.Rows {
		for column := range p.now.Ranks() {
			if place := (gaps.Place{Row: row, Column: column}); cellID(place) == id {
				return place, nil
			}
		}
	}
	return gaps.Place{}, cmp.Or(p.refuseAce(id), adapt.RefuseUnknownPlace(id))
}
