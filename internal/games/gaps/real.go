package gaps

import (
	"context"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/search"
)

func (p *gapsPosition) Shows(text string) *game.Question {
	if !p.setup.Real {
		return nil
	}
	if move, _ := gaps.ParseMove(game.Bare(text)); move != gaps.Redeal || !slices.Contains(p.now.Moves(), move) {
		return nil
	}
	question := &game.Question{WhyNot: p.whyNotGathered, Read: p.readLoose}
	runs := p.now.Runs()
	scattered := p.now.Rules().RandomGaps
	rows := p.now.Cards()
	for _, at := range p.now.Loose() {
		slot := game.NewSlot(finding.Slot{Place: finding.CellOf(at)})
		if at.Column == runs[at.Row] {
			row := rows[at.Row]
			slot.Gap = !scattered
			slot.Follows = row[:len(row)-p.now.Ranks()+at.Column] // with any ace before the run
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
	kept := p.now.Cards()
	runs := p.now.Runs()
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

func (p *gapsPosition) whyNotGathered(c card.Card) finding.Fact {
	if at, found := p.now.Find(c); found {
		return finding.StaysInRun{Card: c, Row: at.Row + 1}
	}
	return finding.NotRedealt{Card: c}
}

// AskLayout asks for one row. A dealt table shows how wide the rows are, and whether aces head them.
func (g Game) AskLayout(setup game.Setup, _ bool) (*game.Question, error) {
	dealt, err := g.Start(game.Setup{Rules: setup.Rules, Ranks: setup.Ranks, Deal: 1})
	if err != nil || len(setup.Layout) >= gaps.Rows {
		return nil, err
	}
	dealtCards := slices.Concat(asGaps(dealt).Cards()...)
	width := len(dealtCards) / gaps.Rows
	// slotAt counts through the places row by row. An ace that heads a row lies in column 0.
	slotAt := func(index int) finding.Slot {
		firstColumn := 1 - (width - asGaps(dealt).Ranks())
		return finding.Slot{Place: finding.CellAt(index/width+1, firstColumn+index%width)}
	}
	earlier := slices.Concat(setup.Layout...)
	question := &game.Question{Pool: slices.Sorted(slices.Values(dealtCards))}
	for _, c := range earlier {
		question.Pool = adapt.Without(question.Pool, c)
	}
	isAce := func(c card.Card) bool { return c.Rank() == card.Ace }
	for index := len(earlier); index < len(earlier)+width; index++ {
		slot := game.NewSlot(slotAt(index))
		slot.Only = slices.DeleteFunc(slices.Clone(question.Pool), func(c card.Card) bool { return isAce(c) != isAce(dealtCards[index]) })
		question.Slots = append(question.Slots, slot)
	}
	question.WhyNot = func(c card.Card) finding.Fact {
		switch {
		case slices.Contains(earlier, c):
			return finding.AlreadyEntered{Card: c, At: []finding.Slot{slotAt(slices.Index(earlier, c))}}
		case slices.Contains(question.Pool, c):
			return finding.AcesHeadRows{}
		}
		return finding.NotInGame{Card: c}
	}
	return question, nil
}

func (p *gapsPosition) Shuffle() finding.Shuffle {
	typedIn := p.setup.Layout != nil && !p.setup.Real
	hasRedeals := p.now.RedealsLeft() > 0 || p.redealsMade() > 0
	return finding.Shuffle{Invented: typedIn && hasRedeals, Number: p.setup.Deal}
}

// redealsMade counts from the start of the game, which may have been joined late.
func (p *gapsPosition) redealsMade() int {
	if p.setup.RedealsLeft != nil {
		return *p.setup.RedealsLeft - p.now.RedealsLeft()
	}
	return p.now.Rules().Redeals - p.now.RedealsLeft()
}

func (Game) BestEnding(ctx context.Context, p game.Position, aim game.Aim, limits search.Limits) finding.Ending {
	t := asGaps(p).Tableau
	ending := finding.Ending{Of: gaps.Rows * (t.Ranks() - 1)}
	if t.RedealsLeft() == 0 {
		best := new(solver.Solver).LongestRuns(ctx, t, limits)
		ending.Moves = adapt.Spell(best.Moves)
		ending.Placed = best.InRuns
		ending.Proved = best.Proved
		return ending
	}
	aimed := coach.Coach{Aim: coachAim(aim)}
	moves, end := aimed.BestEnding(ctx, t)
	ending.Moves = adapt.Spell(moves)
	for _, run := range end.Runs() {
		ending.Placed += run
	}
	ending.Chances = new(chancesOf(end))
	return ending
}
