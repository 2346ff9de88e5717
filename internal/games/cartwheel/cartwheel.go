// Package cartwheel fits the Cartwheel to game.Game.
package cartwheel

import (
	"cmp"
	"context"
	"errors"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Name is how commands and records spell the Cartwheel.
const Name = "cartwheel"

// Game is the game as the tables know it.
type Game struct{}

var (
	_ game.FlawFinder = Game{}
	_ game.Heaper     = (*wheelPosition)(nil)
	_ game.Recaller   = (*wheelPosition)(nil)
)

func (Game) Start(setup game.Setup) (game.Position, error) {
	rules, err := cartwheel.ParseRules(cmp.Or(setup.Rules, adapt.DefaultRules))
	setup.Real = setup.Real || setup.Layout != nil && len(setup.Layout) != 2
	if setup.RedealsLeft != nil || setup.PySol != "" {
		return nil, errors.New(words.CartwheelHasNoRedeals)
	}
	if err = cmp.Or(err, adapt.CheckReal(setup), adapt.CheckDeal(setup)); err != nil {
		return nil, err
	}
	var start cartwheel.Position
	switch {
	case setup.Ranks != 0:
		err = errors.New(words.CartwheelHasNoRanks)
	case setup.Layout == nil:
		start = cartwheel.Deal(setup.Deal, rules)
	case setup.Real:
		start.Wheel, setup.Layout, err = join(setup.Layout, rules)
	default:
		start, err = cartwheel.New(setup.Layout[0], setup.Layout[1], rules)
		setup.Layout = [][]card.Card{start.Rim(), start.Pack()}
	}
	if err != nil {
		return nil, err
	}
	setup.Game = Name
	setup.Rules = rules.String()
	p := &wheelPosition{now: start, setup: &setup}
	if setup.Real {
		p = p.deduce(start.Wheel, nil)
	}
	return p, nil
}

func (Game) ReadLayout(text string) ([][]card.Card, error) { return reader.Read(text) }

func (Game) NewSolver() game.Solver { return new(wheelSolver) }

type wheelSolver struct{ solver solver.Solver }

func (s *wheelSolver) Solve(ctx context.Context, p game.Position, limits search.Limits) search.Result[string] {
	if real := p.(*wheelPosition); real.blind {
		return real.blindVerdict()
	}
	return adapt.SpellResult(s.solver.Solve(ctx, asWheel(p), limits))
}
