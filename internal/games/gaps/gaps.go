// Package gaps fits Gaps to game.Game.
package gaps

import (
	"cmp"
	"context"
	"errors"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Name is how commands and records spell Gaps.
const Name = "gaps"

// Game is the game as the tables know it.
type Game struct{}

var (
	_ game.Keyer       = Game{}
	_ game.Ender       = Game{}
	_ game.PySolDealer = Game{}
	_ game.Redealer    = (*gapsPosition)(nil)
)

func (Game) Start(setup game.Setup) (game.Position, error) {
	if setup.PySol != "" {
		if err := dealPySol(&setup); err != nil {
			return nil, err
		}
	}
	rules, err := gaps.ParseRules(cmp.Or(setup.Rules, rulesOf(setup.Layout)))
	if err = cmp.Or(checkMoon(setup), err, adapt.CheckReal(setup), adapt.CheckDeal(setup)); err != nil {
		return nil, err
	}
	var start gaps.Position
	if setup.Layout == nil {
		start, err = gaps.Deal(setup.Deal, rules, cmp.Or(setup.Ranks, gaps.MaxRanks))
	} else {
		start, err = gaps.New(setup.Layout, rules, setup.Deal)
		setup.Layout = start.Cards()
	}
	if err == nil && setup.RedealsLeft != nil {
		start.Tableau, err = start.WithRedealsLeft(*setup.RedealsLeft)
	}
	if err != nil {
		return nil, err
	}
	if start.RedealsLeft() == rules.Redeals {
		setup.RedealsLeft = nil
	} else if setup.Layout == nil {
		return nil, errors.New(words.NumberedDealHasAllRedeals)
	}
	if setup.Ranks != 0 && setup.Ranks != start.Ranks() {
		return nil, errors.New(words.RanksAgainstLayout(start.Ranks(), setup.Ranks))
	}
	setup.Game = Name
	setup.Rules = rules.String()
	setup.Ranks = start.Ranks()
	return &gapsPosition{start, &setup}, nil
}

func (Game) NewSolver() game.Solver { return new(gapsSolver) }

type gapsSolver struct{ solver solver.Solver }

func (s *gapsSolver) Solve(ctx context.Context, p game.Position, limits search.Limits) search.Result[string] {
	now := asGaps(p)
	if !p.Setup().Real {
		return adapt.SpellResult(s.solver.Solve(ctx, now, limits))
	}
	result := s.solver.SolveTableau(ctx, now.Tableau, limits)
	if result.Verdict == search.Unwinnable && now.RedealsLeft() > 0 {
		result.Verdict, result.Stopped = search.Unknown, game.NeedsRedeal
	}
	return adapt.SpellResult(result)
}
