package games

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

// gapsCoach hands on only tableaux, which hold nothing of a coming redeal.
type gapsCoach struct {
	solver solver.Solver
	probes probes[gaps.Tableau, gaps.Move]
}

func (gapsGame) NewCoach() table.Coach { return new(gapsCoach) }

func (c *gapsCoach) Scope(p table.Position) table.Scope {
	now := asGaps(p)
	return table.Scope{Stage: now.Rules().Redeals - now.RedealsLeft(), Final: now.RedealsLeft() == 0, Noun: "tableau"}
}

func (c *gapsCoach) Probe(ctx context.Context, p table.Position, nodes int64) search.Result[string] {
	return c.probes.ask(ctx, asGaps(p).Tableau, nodes, c.solver.SolveTableau)
}

// Flaw finds nothing, as no Gaps move is ruinous on its face.
func (c *gapsCoach) Flaw([]table.Position) *table.Flaw { return nil }
