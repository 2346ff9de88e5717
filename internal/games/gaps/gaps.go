// Package gaps fits Gaps to game.Game.
package gaps

import (
	"cmp"
	"context"
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/search"
)

// Name is how commands and records spell Gaps.
const Name = "gaps"

// Game is the game as the tables know it.
type Game struct{}

func (Game) Start(setup game.Setup) (game.Position, error) {
	rules, err := gaps.ParseRules(cmp.Or(setup.Rules, rulesOf(setup.Layout)))
	if err = cmp.Or(err, adapt.CheckDeal(setup)); err != nil {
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
	setup.Game, setup.Rules, setup.Ranks = Name, rules.String(), start.Ranks()
	return &gapsPosition{start, &setup}, nil
}

func (Game) ReadLayout(text string) ([][]card.Card, error) { return layout.Gaps(text) }

func (Game) NewSolver() game.Solver { return new(gapsSolver) }

type gapsSolver struct{ solver solver.Solver }

func (s *gapsSolver) Solve(ctx context.Context, p game.Position, limits search.Limits) search.Result[string] {
	return adapt.SpellResult(s.solver.Solve(ctx, asGaps(p), limits))
}
