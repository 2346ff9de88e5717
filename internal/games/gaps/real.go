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
	question, runs, scattered := &game.Question{WhyNot: p.whyNotGathered}, p.now.Runs(), p.now.Rules().RandomGaps
	for _, at := range p.now.Loose() {
		question.Slots = append(question.Slots, game.Slot{ID: cellID(at), Name: at.String(), Gap: !scattered && at.Column == runs[at.Row]})
		if c := p.now.At(at); c != card.None || scattered {
			question.Pool = append(question.Pool, c)
		}
	}
	slices.Sort(question.Pool)
	return question
}

func (p *gapsPosition) whyNotGathered(c card.Card) string {
	if at, found := p.now.Find(c); found {
		return fmt.Sprintf("%s is in the run of row %d, which a redeal leaves alone", c.Symbol(), at.Row+1)
	}
	return c.Symbol() + " is not among the cards that are redealt"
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
