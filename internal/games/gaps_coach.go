package games

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

// gapsCoach hands on only tableaux, which hold nothing of a coming redeal.
type gapsCoach struct {
	coach  coach.Coach
	solver solver.Solver
	probes probes[gaps.Tableau, gaps.Move]
}

func (gapsGame) NewCoach() table.Coach { return new(gapsCoach) }

func (c *gapsCoach) Hint(ctx context.Context, game []table.Position, plan []string) (table.Hint, error) {
	seen := make([]gaps.Tableau, len(game))
	for i, p := range game {
		seen[i] = asGaps(p).Tableau
	}
	hint, err := c.coach.Hint(ctx, seen, parsePlan(plan, gaps.ParseMove))
	if err != nil {
		return table.Hint{}, err
	}
	return table.Hint{Move: hint.Move.String(), Reason: hint.Reason, Plan: spell(hint.Plan), Sure: hint.Sure}, nil
}

func (c *gapsCoach) Grade(ctx context.Context, start table.Position) table.Difficulty {
	return gradeScale{easyFrom: 72, mediumFrom: 24}.grade(coach.Ease(ctx, asGaps(start).Tableau))
}

func (c *gapsCoach) Chance(p table.Position) float64 { return coach.Chance(asGaps(p).Tableau) }

func (c *gapsCoach) Scope(p table.Position) table.Scope {
	now := asGaps(p)
	return table.Scope{Stage: now.Rules().Redeals - now.RedealsLeft(), Final: now.RedealsLeft() == 0, Noun: "tableau"}
}

func (c *gapsCoach) Probe(ctx context.Context, p table.Position, nodes int64) search.Result[string] {
	return c.probes.ask(ctx, asGaps(p).Tableau, nodes, c.solver.SolveTableau)
}

func (c *gapsCoach) Budget() int64 { return 1_000_000 }

// Flaw finds nothing, as no Gaps move is ruinous on its face.
func (c *gapsCoach) Flaw([]table.Position) *table.Flaw { return nil }
