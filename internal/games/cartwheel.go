package games

import (
	"cmp"
	"context"
	"errors"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/table"
	"github.com/patience/patience/search"
)

const wheelName = "cartwheel"

type wheelGame struct{}

func (wheelGame) Start(setup table.Setup) (table.Position, error) {
	rules, err := cartwheel.ParseRules(cmp.Or(setup.Rules, defaultRules))
	if err = cmp.Or(err, checkDeal(setup)); err != nil {
		return nil, err
	}
	var start cartwheel.Position
	switch {
	case setup.Ranks != 0:
		err = errors.New("the Cartwheel has no choice of ranks")
	case setup.Layout == nil:
		start = cartwheel.Deal(setup.Deal, rules)
	case len(setup.Layout) != 2:
		err = errors.New("a Cartwheel layout is two lists of cards: the rim and the pack")
	default:
		start, err = cartwheel.New(setup.Layout[0], setup.Layout[1], rules)
		setup.Layout = [][]card.Card{start.Rim(), start.Pack()}
	}
	if err != nil {
		return nil, err
	}
	setup.Game, setup.Rules = wheelName, rules.String()
	return &wheelPosition{start, &setup}, nil
}

func (wheelGame) ReadLayout(text string) ([][]card.Card, error) { return layout.Cartwheel(text) }

func (wheelGame) NewSolver() table.Solver { return new(wheelSolver) }

type wheelSolver struct{ solver solver.Solver }

func (s *wheelSolver) Solve(ctx context.Context, p table.Position, limits search.Limits) search.Result[string] {
	return spellResult(s.solver.Solve(ctx, asWheel(p), limits))
}
