package gaps

import (
	"context"
	"math/rand/v2"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

type gapsPlayer struct {
	name  string
	coach coach.Coach
}

func (Game) NewPlayer(name string) (game.Player, error) {
	if err := adapt.CheckPlayer(name); err != nil {
		return nil, err
	}
	return &gapsPlayer{name: name}, nil
}

func (p *gapsPlayer) PlayOut(ctx context.Context, start game.Position) ([]string, game.Outcome, error) {
	var seen []gaps.Tableau
	var plan []gaps.Move
	choose := func(now gaps.Position, dice *rand.Rand) (gaps.Move, bool, error) {
		seen = append(seen, now.Tableau)
		switch p.name {
		case adapt.BookPlayer:
			move, chosen := coach.Book(seen)
			return move, chosen, nil
		case adapt.RandomPlayer:
			move, chosen := coach.Random(seen, dice)
			return move, chosen, nil
		}
		hint, err := p.coach.Hint(ctx, seen, plan)
		plan = hint.Plan
		return hint.Move, true, err
	}
	return adapt.PlayOut(ctx, asGaps(start), start.Setup().Deal, choose)
}
