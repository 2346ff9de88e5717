package games

import (
	"context"
	"math/rand/v2"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/internal/table"
)

type wheelPlayer struct {
	name  string
	coach coach.Coach
}

func (wheelGame) NewPlayer(name string) (table.Player, error) {
	if err := checkPlayer(name); err != nil {
		return nil, err
	}
	return &wheelPlayer{name: name}, nil
}

func (p *wheelPlayer) PlayOut(ctx context.Context, start table.Position) ([]string, table.Outcome, error) {
	var plan []cartwheel.Move
	choose := func(now cartwheel.Position, dice *rand.Rand) (cartwheel.Move, bool, error) {
		switch p.name {
		case bookPlayer:
			move, chosen := coach.Book(now.Wheel)
			return move, chosen, nil
		case randomPlayer:
			move, chosen := coach.Random(now.Wheel, dice)
			return move, chosen, nil
		}
		hint, err := p.coach.Hint(ctx, now.Wheel, plan)
		plan = hint.Plan
		return hint.Move, true, err
	}
	return playOut(ctx, asWheel(start), start.Setup().Deal, choose)
}
