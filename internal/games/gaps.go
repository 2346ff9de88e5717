package games

import (
	"cmp"
	"context"
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

// GapsName is how commands and records spell Gaps.
const GapsName = "gaps"

type gapsGame struct{}

func (gapsGame) Start(setup table.Setup) (table.Position, error) {
	rules, err := gaps.ParseRules(cmp.Or(setup.Rules, defaultRules))
	if err = cmp.Or(err, checkDeal(setup)); err != nil {
		return nil, err
	}
	var start gaps.Position
	if setup.Layout == nil {
		start, err = gaps.Deal(setup.Deal, rules, cmp.Or(setup.Ranks, gaps.MaxRanks))
	} else {
		start, err = gaps.New(setup.Layout, rules, setup.Deal)
		setup.Layout = start.Cards()
	}
	if err != nil {
		return nil, err
	}
	if setup.Ranks != 0 && setup.Ranks != start.Ranks() {
		return nil, fmt.Errorf("the layout is %d places wide, so it has %[1]d ranks, not %d", start.Ranks(), setup.Ranks)
	}
	setup.Game, setup.Rules, setup.Ranks = GapsName, rules.String(), start.Ranks()
	return &gapsPosition{start, &setup}, nil
}

func (gapsGame) ReadLayout(text string) ([][]card.Card, error) { return layout.Gaps(text) }

func (gapsGame) NewSolver() table.Solver { return new(gapsSolver) }

type gapsSolver struct{ solver solver.Solver }

func (s *gapsSolver) Solve(ctx context.Context, p table.Position, limits search.Limits) search.Result[string] {
	return spellResult(s.solver.Solve(ctx, asGaps(p), limits))
}
