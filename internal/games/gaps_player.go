package games

import (
	"context"
	"math/rand/v2"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/internal/table"
)

type gapsPlayer struct {
	name  string
	coach coach.Coach
}

func (gapsGame) NewPlayer(name string) (table.Player, error) {
	if err := checkPlayer(name); err != nil {
		return nil, err
	}
	return &gapsPlayer{name: name}, nil
}

func (p *gapsPlayer) PlayOut(ctx context.Context, start table.Position) ([]string, table.Outcome, error) {
	var seen []gaps.Tableau
	var plan []gaps.Move
	choose := func(now gaps.Position, dice *rand.Rand) (gaps.Move, bool, error) {
		seen = append(seen, now.Tableau)
		switch p.name {
		case bookPlayer:
			move, chosen := coach.Book(seen)
			return move, chosen, nil
		case randomPlayer:
			move, chosen := coach.Random(seen, dice)
			return move, chosen, nil
		}
		hint, err := p.coach.Hint(ctx, seen, plan)
		plan = hint.Plan
		return hint.Move, true, err
	}
	return playOut(ctx, asGaps(start), start.Setup().Deal, choose)
}
