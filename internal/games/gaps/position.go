package gaps

import (
	"cmp"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps/keyreason"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
)

type gapsPosition struct {
	now   gaps.Position
	setup *game.Setup // shared by a whole game
}

func asGaps(p game.Position) gaps.Position { return p.(*gapsPosition).now }

func (p *gapsPosition) Setup() game.Setup     { return *p.setup }
func (p *gapsPosition) Outcome() game.Outcome { return adapt.Outcome(p.now.Won(), p.now.Lost()) }
func (p *gapsPosition) Legal() []string       { return adapt.Spell(p.now.Moves()) }

func (p *gapsPosition) RedealsLeft() int { return p.now.RedealsLeft() }

func (p *gapsPosition) Cards(bool) map[string]any {
	return map[string]any{"rows": p.now.Cards(), "redeals_left": p.now.RedealsLeft()}
}

func (p *gapsPosition) Play(text string) (game.Step, error) {
	move, err := gaps.ParseMove(game.Bare(text))
	if err != nil {
		return game.Step{}, err
	}
	after, err := p.now.Play(move)
	if err != nil {
		return game.Step{}, err
	}
	shown, err := adapt.Shown(text, p.Shows(text), p.setup.Real)
	if err != nil {
		return game.Step{}, err
	}
	if shown != nil {
		if after.Tableau, err = p.now.RedealAs(shown); err != nil {
			return game.Step{}, err
		}
	}
	return game.Step{Move: game.WithShown(move.String(), shown), After: &gapsPosition{after, p.setup}, Reveals: move == gaps.Redeal}, nil
}

func (p *gapsPosition) Describe(text string) string { return words.Move(p.Trace(text)) }

func (p *gapsPosition) Trace(text string) finding.Move {
	move, err := gaps.ParseMove(game.Bare(text))
	if err != nil {
		return finding.Move{Spelling: text}
	}
	return keyreason.Trace(p.now.Tableau, move)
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
		return nil, words.Refuse(finding.NoCardInGap{Gap: finding.CellOf(source)}, finding.CellOf(source))
	}
	target, err := p.cell(to)
	if err != nil {
		return nil, err
	}
	move, err := p.now.MoveTo(moving, target)
	if err != nil {
		return nil, err
	}
	return []game.Move{p.offer(move)}, nil
}

// call finds the moves into a gap.
func (p *gapsPosition) call(gap gaps.Place) ([]game.Move, error) {
	if moves := p.offers(func(m game.Move, _ card.Card) bool { return m.To == cellID(gap) }); len(moves) > 0 {
		return moves, nil
	}
	_, err := p.now.MoveTo(card.None, gap)
	return nil, err
}

// send finds the moves of a card.
func (p *gapsPosition) send(moving card.Card) ([]game.Move, error) {
	if moves := p.offers(func(_ game.Move, c card.Card) bool { return c == moving }); len(moves) > 0 {
		return moves, nil
	}
	if moving.Rank() != card.Two {
		_, _, err := p.now.Path(gaps.Follow(moving))
		return nil, err
	}
	if p.now.Rules().Moon != 0 {
		return nil, p.whyNotAfterAce(moving)
	}
	var heads []finding.Place
	for row := range gaps.Rows {
		head := gaps.Place{Row: row}
		if p.now.At(head) == card.None {
			_, err := p.now.MoveTo(moving, head)
			return nil, err
		}
		if p.now.At(head).Rank() != card.Two {
			heads = append(heads, finding.CellOf(head))
		}
	}
	return nil, words.Refuse(finding.FirstColumnFull{Two: moving}, heads...)
}

func cellID(place gaps.Place) string { return finding.CellOf(place).ID() }

func (p *gapsPosition) cell(id string) (gaps.Place, error) {
	for row := range gaps.Rows {
		for column := range p.now.Ranks() {
			if place := (gaps.Place{Row: row, Column: column}); cellID(place) == id {
				return place, nil
			}
		}
	}
	return gaps.Place{}, cmp.Or(p.refuseAce(id), words.Refuse(finding.UnknownPlace{ID: id}))
}
