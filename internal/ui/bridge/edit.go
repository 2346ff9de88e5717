package bridge

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// longestThought bounds the time that one request can put on the clock.
const longestThought = time.Hour

// change alters a game, and says what it did.
type change func(*record.Table) (string, error)

func (c *call) change(op string) change {
	switch op {
	case "play":
		return c.play
	case "undo":
		return undo
	case "redo":
		return redo
	case "restart":
		return restart
	case "back":
		return c.goBack
	case "note":
		return c.note
	}
	return nil
}

func (c *call) edit(t *record.Table, apply change) (any, error) {
	c.chargeForAids(t)
	if t.Position().Outcome() == game.Playing {
		t.AddTime(time.Duration(min(max(c.Seconds, 0), longestThought.Seconds()) * float64(time.Second)))
	}
	said, err := apply(t)
	if err != nil {
		return nil, err
	}
	analysis.KeepWin(t, c.Win)
	s := c.save(t)
	s.Said = said
	return s, nil
}

func (c *call) play(t *record.Table) (string, error) {
	return t.Position().Describe(c.Move), t.Play(c.Move)
}

func undo(t *record.Table) (string, error) {
	moves := t.Moves()
	switch {
	case !t.Undo():
		return "", errors.New("there is nothing to undo")
	case len(moves) == 0:
		return "Undone: starting again", nil
	}
	return "Undone: " + t.Position().Describe(moves[len(moves)-1]), nil
}

func redo(t *record.Table) (string, error) {
	before := t.Position()
	if !t.Redo() {
		return "", errors.New("there is nothing to redo")
	}
	moves := t.Moves()
	return "Redone: " + before.Describe(moves[len(moves)-1]), nil
}

func restart(t *record.Table) (string, error) {
	t.Restart()
	return "Back at the deal", nil
}

func (c *call) goBack(t *record.Table) (string, error) {
	if !t.GoTo(c.At) {
		return "", fmt.Errorf("this game has no move %d", c.At)
	}
	return fmt.Sprintf("Back before move %d", c.At+1), nil
}

// note keeps what a search has shown the player. With nothing to note, it still saves the game.
func (c *call) note(t *record.Table) (string, error) {
	if c.Help != "" {
		if !slices.Contains([]record.Help{record.HelpHint, record.HelpLamp, record.HelpReview, record.HelpSolution}, c.Help) {
			return "", fmt.Errorf("no help is called %.20q", c.Help)
		}
		t.UseHelp(c.Help)
	}
	if c.Line != nil {
		// A plan is written into the record, so only real moves are taken, in their own spelling.
		planned := t.Clone()
		for _, move := range c.Line {
			if err := planned.Play(move); err != nil {
				return "", err
			}
		}
		t.SetPlan(planned.Moves()[len(t.Moves()):])
	}
	t.SetVerdict(search.Verdict(c.Verdict))
	return "", nil
}

// attempt finds the moves that a tap or a drop could mean, or says why there are none.
func (c *call) attempt(t *record.Table) (any, error) {
	moves, err := t.Position().Attempt(c.From, c.To)
	if err != nil {
		return nil, err
	}
	// Those in the view carry the questions that the player's aids ask.
	return slices.DeleteFunc(t.Position().View(c.Aids).Moves, func(offer game.Move) bool {
		return !slices.ContainsFunc(moves, func(m game.Move) bool { return m.Move == offer.Move })
	}), nil
}
