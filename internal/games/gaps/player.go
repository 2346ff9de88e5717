package gaps

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

type gapsPlayer struct {
	name string
	adviser
}

func (Game) NewPlayer(name string) (game.Player, error) {
	if err := adapt.CheckPlayer(name); err != nil {
		return nil, err
	}
	return &gapsPlayer{name: name}, nil
}

func (p *gapsPlayer) PlayOut(ctx context.Context, start game.Position) ([]string, game.Outcome, error) {
	see := func(now gaps.Position) gaps.Tableau { return now.Tableau }
	return adapt.PlayOut(ctx, asGaps(start), start.Setup().Deal, see, p.chooser(ctx, p.name))
}
