package games

import (
	"context"
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

// wheelCoach hints from the wheel alone. Its probes look at the pack, and Scope says so.
type wheelCoach struct {
	coach  coach.Coach
	solver solver.Solver
	probes probes[cartwheel.Position, cartwheel.Move]
}

func (wheelGame) NewCoach() table.Coach { return new(wheelCoach) }

func (c *wheelCoach) Hint(ctx context.Context, game []table.Position, plan []string) (table.Hint, error) {
	hint, err := c.coach.Hint(ctx, asWheel(game[len(game)-1]).Wheel, parsePlan(plan, cartwheel.ParseMove))
	if err != nil {
		return table.Hint{}, err
	}
	return table.Hint{Move: hint.Move.String(), Reason: hint.Reason, Plan: spell(hint.Plan), Sure: hint.Sure}, nil
}

func (c *wheelCoach) Grade(ctx context.Context, start table.Position) table.Difficulty {
	return gradeScale{easyFrom: 90, mediumFrom: 20}.grade(coach.Ease(ctx, asWheel(start)))
}

func (c *wheelCoach) Scope(table.Position) table.Scope {
	return table.Scope{Final: true, Noun: "game", Caveat: "The search looks at the face-down pack."}
}

func (c *wheelCoach) Probe(ctx context.Context, p table.Position, nodes int64) search.Result[string] {
	return c.probes.ask(ctx, asWheel(p), nodes, c.solver.Solve)
}

func (c *wheelCoach) Budget() int64 { return 500_000 }

// Chance is 0, as the Cartwheel has no second stage.
func (c *wheelCoach) Chance(table.Position) float64 { return 0 }

func (c *wheelCoach) Flaw(game []table.Position) *table.Flaw {
	for second := 1; second < len(game); second++ {
		before, hub := asWheel(game[second-1]), asWheel(game[second]).Hub()
		doubled := hub[len(hub)-1]
		if len(hub) == len(before.Hub()) || !before.Doubles(doubled) {
			continue
		}
		first := slices.IndexFunc(game, func(p table.Position) bool { return asWheel(p).Doubles(doubled) })
		return &table.Flaw{Card: doubled, First: first, Second: second, Text: fmt.Sprintf(
			"Both copies of %s went to the Hub, at moves %d and %d, so the Spoke of %v cannot get past %s.",
			doubled.Symbol(), first, second, doubled.Suit(), card.New(doubled.Rank()-1, doubled.Suit()).Symbol())}
	}
	return nil
}
