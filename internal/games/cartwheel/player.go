package cartwheel

import (
	"context"
	"math/rand/v2"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

type wheelPlayer struct {
	name  string
	coach coach.Coach
}

func (Game) NewPlayer(name string) (game.Player, error) {
	if err := adapt.CheckPlayer(name); err != nil {
		return nil, err
	}
	return &wheelPlayer{name: name}, nil
}

func (p *wheelPlayer) PlayOut(ctx context.Context, start game.Position) ([]string, game.Outcome, error) {
	var plan []cartwheel.Move
	choose := func(now cartwheel.Position, dice *rand.Rand) (cartwheel.Move, bool, error) {
		switch p.name {
		case adapt.BookPlayer:
			move, chosen := coach.Book(now.Wheel)
			return move, chosen, nil
		case adapt.RandomPlayer:
			move, chosen := coach.Random(now.Wheel, dice)
			return move, chosen, nil
		}
		hint, err := p.coach.Hint(ctx, now.Wheel, plan)
		plan = hint.Plan
		return hint.Move, true, err
	}
	return adapt.PlayOut(ctx, asWheel(start), start.Setup().Deal, choose)
}
