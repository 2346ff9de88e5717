package cartwheel

import (
	"context"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

type wheelPlayer struct {
	name string
	adviser
}

func (Game) NewPlayer(name string) (game.Player, error) {
	if err := adapt.CheckPlayer(name); err != nil {
		return nil, err
	}
	return &wheelPlayer{name: name}, nil
}

func (p *wheelPlayer) PlayOut(ctx context.Context, start game.Position) ([]string, game.Outcome, error) {
	see := func(now cartwheel.Position) cartwheel.Wheel { return now.Wheel }
	return adapt.PlayOut(ctx, asWheel(start), start.Setup().Deal, see, p.chooser(ctx, p.name))
}
