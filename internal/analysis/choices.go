package analysis

import (
	"context"
	"fmt"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/search"
)

// Choice is a legal move, and whether its stage can be won after it.
type Choice struct {
	Move    string         `json:"move"`
	Reason  string         `json:"reason"`
	Verdict search.Verdict `json:"verdict"`
	Plan    []string       `json:"plan,omitzero"` // the rest of a win
}

// Word is the verdict as a player reads it.
func (c Choice) Word() string {
	return map[search.Verdict]string{search.Winnable: "wins", search.Unwinnable: "loses", search.Unknown: "not known"}[c.Verdict]
}

// Choices weighs every legal move. Like a hint, it uses no hidden card. It shares one budget among
// the moves, after a glance at each.
func Choices(ctx context.Context, coach game.Coach, t *record.Table) ([]Choice, error) {
	if err := checkPlaying(t); err != nil {
		return nil, err
	}
	s := stageInView(coach, t)
	now, scope := t.Position(), s.scope(s.to)
	var key game.Key
	if !scope.Hidden && s.settle(ctx, s.to) == search.Winnable {
		key = s.findKey(ctx, s.to, s.winFrom(s.to), 0)
	}
	var choices []Choice
	var open []int
	for i, move := range now.Legal() {
		choice := Choice{Move: move, Verdict: search.Unknown}
		switch ruin := coach.Ruin(coach.See(now), move).Text; {
		case ruin != "":
			choice.Verdict, choice.Reason = search.Unwinnable, "after it, "+ruin
			if now.View(game.Aids{}).Shape == game.Wheel { // its ruin is there to see before the move
				choice.Reason = ruin
			}
		case scope.Hidden:
			choice.Reason = "that depends on cards that are still face down"
		case !scope.Final && move == now.View(game.Aids{}).Dealer:
			choice.Reason = fmt.Sprintf("it gives up this %s, for a chance of %s", scope.Noun, roughly(coach.Chance(now)))
			if left, _ := now.RedealsLeft(); left > 1 { // a hint speaks of the next one alone
				choice.Reason += fmt.Sprintf(" over the %d redeals left", left)
			}
		default:
			open = append(open, i)
		}
		choices = append(choices, choice)
	}
	for _, share := range []int64{64, 1} {
		var still []int
		for _, i := range open {
			c := &choices[i]
			if c.Verdict, c.Plan = s.try(ctx, c.Move, coach.Budget()/share/int64(max(len(open), 2))); c.Verdict == search.Unknown {
				still = append(still, i)
			}
			c.Reason = s.choiceReason(c, key)
		}
		open = still
	}
	return choices, ctx.Err()
}

func (s *stage) choiceReason(c *Choice, key game.Key) string {
	switch {
	case c.Verdict == search.Winnable && len(c.Plan) == 0:
		c.Plan = []string{}
		return "wins the game"
	case c.Verdict == search.Winnable:
		return fmt.Sprintf("a win follows, in %s", count(len(c.Plan), "more move"))
	case c.Verdict == search.Unknown:
		return "the search found neither a win nor a proof"
	case s.verdict(s.to) == search.Unwinnable:
		return fmt.Sprintf("this %s is lost whatever is played", s.scope(s.to).Noun)
	case key != nil:
		return "in the known win, " + key.Against(c.Move).Text
	}
	return "every way on from there has been tried"
}
