package bridge

import (
	"fmt"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// told is a move in a story.
type told struct {
	Text  string `json:"text"`
	Label string `json:"label"`
	From  string `json:"from,omitempty"`
	To    string `json:"to,omitempty"`
}

// line returns the record's first moves, followed by the request's own.
func (c *call) line(t *record.Table) ([]string, error) {
	moves := t.Moves()
	switch {
	case c.At < 0 || c.At > len(moves):
		return nil, fmt.Errorf("this game has no move %d", c.At)
	case c.At+len(c.Line) > record.MaxMoves:
		return nil, record.ErrTooManyMoves
	}
	return slices.Concat(moves[:c.At], c.Line), nil
}

// look shows the position at the end of a line of play, and leaves the game as it is.
func (c *call) look(t *record.Table) (any, error) {
	end, err := c.walk(t, func(game.Position, string) {})
	if err != nil {
		return nil, err
	}
	return end.View(game.Aids{Ledger: c.Aids.Ledger}), nil
}

// story describes each move in a line of play.
func (c *call) story(t *record.Table) (any, error) {
	story := []told{}
	_, err := c.walk(t, func(before game.Position, move string) {
		entry := told{Text: before.Describe(move)}
		for _, offer := range before.View(game.Aids{}).Moves {
			if offer.Move == move {
				entry.Label, entry.From, entry.To = offer.Label, offer.From, offer.To
			}
		}
		story = append(story, entry)
	})
	return story, err
}

func (c *call) walk(t *record.Table, visit func(before game.Position, move string)) (game.Position, error) {
	line, err := c.line(t)
	if err != nil {
		return nil, err
	}
	position := t.Positions()[0]
	for _, move := range line {
		step, err := position.Play(move)
		if err != nil {
			return nil, err
		}
		visit(position, step.Move)
		position = step.After
	}
	return position, c.ctx.Err()
}
