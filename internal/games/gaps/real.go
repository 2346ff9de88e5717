package gaps

import (
	"context"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

func (p *gapsPosition) Shows(text string) *game.Question {
	if !p.setup.Real {
		return nil
	}
	if move, _ := gaps.ParseMove(game.Bare(text)); move != gaps.Redeal || !slices.Contains(p.now.Moves(), move) {
		return nil
	}
	question, runs, scattered := &game.Question{WhyNot: p.whyNotGathered, Read: p.readLoose}, p.now.Runs(), p.now.Rules().RandomGaps
	rows := p.now.Cards()
	for _, at := range p.now.Loose() {
		slot := game.Slot{ID: cellID(at), Name: at.String()}
		if row := rows[at.Row]; at.Column == runs[at.Row] {
			slot.Gap, slot.Follows = !scattered, row[:len(row)-p.now.Ranks()+at.Column] // with any ace before the run
		}
		question.Slots = append(question.Slots, slot)
		if c := p.now.At(at); c != card.None || scattered {
			question.Pool = append(question.Pool, c)
		}
	}
	slices.Sort(question.Pool)
	return question
}

// readLoose returns the cards in the loose places of a redeal that is written whole, or without its runs.
func (p *gapsPosition) readLoose(text string) (cards []card.Card, err error) {
	kept, runs := p.now.Cards(), p.now.Runs()
	aces := len(kept[0]) - p.now.Ranks()
	for row, run := range runs {
		clear(kept[row][aces+run:])
	}
	rows, err := readRedeal(text, kept, !p.now.Rules().RandomGaps)
	if err != nil {
		return nil, err
	}
	for row, run := range runs {
		cards = append(cards, rows[row][aces+run:]...)
	}
	return cards, nil
}

func (p *gapsPosition) whyNotGathered(c card.Card) string {
	if at, found := p.now.Find(c); found {
		return fmt.Sprintf("%s is in the run of row %d, which a redeal leaves alone", c.Symbol(), at.Row+1)
	}
	return c.Symbol() + " is not among the cards that are redealt"
}

// AskLayout asks for one row. A dealt table shows how wide the rows are, and whether aces head them.
func (g Game) AskLayout(setup game.Setup, _ bool) (*game.Question, error) {
	dealt, err := g.Start(game.Setup{Rules: setup.Rules, Ranks: setup.Ranks, Deal: 1})
	if err != nil || len(setup.Layout) >= gaps.Rows {
		return nil, err
	}
	view, earlier := dealt.View(game.Aids{}), slices.Concat(setup.Layout...)
	question := &game.Question{Pool: slices.Sorted(slices.Values(slices.Concat(asGaps(dealt).Cards()...)))}
	for _, c := range earlier {
		question.Pool = adapt.Without(question.Pool, c)
	}
	isAce := func(c card.Card) bool { return c.Rank() == card.Ace }
	for _, place := range view.Places[len(earlier):][:view.Columns] {
		fitting := slices.DeleteFunc(slices.Clone(question.Pool), func(c card.Card) bool { return isAce(c) != isAce(place.Card) })
		question.Slots = append(question.Slots, game.Slot{ID: place.ID, Name: place.Name, Only: fitting})
	}
	question.WhyNot = func(c card.Card) string {
		if at := slices.Index(earlier, c); at >= 0 {
			return c.Symbol() + " is already at " + view.Places[at].Name
		} else if slices.Contains(question.Pool, c) {
			return "each row begins with an ace, and has no other"
		}
		return c.Symbol() + " is not in this game"
	}
	return question, nil
}

func (p *gapsPosition) MadeUp() string {
	if p.setup.Real || p.setup.Layout == nil || p.now.RedealsLeft() == 0 && p.redealsMade() == 0 {
		return ""
	}
	return fmt.Sprintf("Its redeals come from the numbered shuffle %d; real cards would fall differently.", p.setup.Deal)
}

// redealsMade counts from the start of the game, which may have been joined late.
func (p *gapsPosition) redealsMade() int {
	if p.setup.RedealsLeft != nil {
		return *p.setup.RedealsLeft - p.now.RedealsLeft()
	}
	return p.now.Rules().Redeals - p.now.RedealsLeft()
}

func (Game) BestEnding(ctx context.Context, p game.Position) game.Ending {
	moves, end := new(coach.Coach).BestEnding(ctx, asGaps(p).Tableau)
	ending := game.Ending{Moves: adapt.Spell(moves), Of: gaps.Rows * (end.Ranks() - 1)}
	for _, run := range end.Runs() {
		ending.Placed += run
	}
	if end.RedealsLeft() > 0 {
		ending.Chance = new(coach.Chance(end))
	}
	return ending
}
