package plain

import (
	"errors"
	"fmt"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play"
)

func (g *console) hint() error {
	hint, err := await(g, g.Hint())
	if err == nil {
		g.say(g.AcceptHint(hint) + " Type " + hint.Move + ".")
	}
	return err
}

func (g *console) lamp() error {
	lamp, err := await(g, g.Lamp())
	if err == nil {
		g.AcceptLamp(lamp)
		g.say(lamp.Text)
	}
	return err
}

func (g *console) review() error {
	review, err := await(g, g.Review())
	if err != nil {
		return err
	}
	g.AcceptReview(review)
	g.say(play.ReviewText(review)...)
	if review.Back != nil && *review.Back < g.Table().MoveCount() {
		g.say("Type back to return to the last position that could be won, or solution to hear how.")
	}
	return nil
}

func (g *console) back() error {
	review, err := await(g, g.Review())
	if err != nil {
		return err
	}
	return g.announce(func() (string, error) { return g.TakeBack(review) })
}

func (g *console) solution() error {
	review, err := await(g, g.Review())
	if err != nil {
		return err
	}
	if _, err := g.Solution(review); err != nil {
		return err
	}
	from := "From here"
	if *review.Back < g.Table().MoveCount() {
		from = "Type back. From there"
	}
	g.say(g.Caveat(), fmt.Sprintf("%s, the win takes %s:", from, play.Count(len(review.Solution), "move")))
	g.say(strings.Join(review.Solution, " "))
	return nil
}

var errNoAids = errors.New("this game has no ledger or warning")

func (g *console) ledger() error {
	if !g.Table().HasAids() {
		return errNoAids
	}
	before := g.Aids()
	g.SetAids(game.Aids{Ledger: true})
	var names []string
	for _, c := range g.View().Ledger {
		names = append(names, c.Name())
	}
	g.SetAids(before)
	if len(names) == 0 {
		names = []string{"no heart, club or diamond"}
	}
	g.say("The Hub has taken " + strings.Join(names, ", ") + ".")
	return nil
}

func (g *console) warning() error {
	if !g.Table().HasAids() {
		return errNoAids
	}
	g.SetAids(game.Aids{Warning: !g.Aids().Warning})
	if g.Aids().Warning {
		g.say("The warning is on, and the game counts as aided.")
	} else {
		g.say("The warning is off.")
	}
	return nil
}
