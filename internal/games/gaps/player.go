package gaps

import (
	"context"
	"math/rand/v2"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/method"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

type gapsPlayer struct {
	name string
	adviser
}

func (Game) NewPlayer(name string) (game.Player, error) {
	if err := adapt.CheckPlayer(name, adapt.MethodSevenPlayer); err != nil {
		return nil, err
	}
	return &gapsPlayer{name: name}, nil
}

func (p *gapsPlayer) PlayOut(ctx context.Context, start game.Position) ([]string, game.Outcome, error) {
	see := func(now gaps.Position) gaps.Tableau { return now.Tableau }
	choose := p.chooser(ctx, p.name)
	switch p.name {
	case adapt.MethodPlayer:
		choose = byMethod(method.Printed().PlayTableau)
	case adapt.MethodUndoPlayer:
		choose = byMethod(method.Printed().PlayWithUndo)
	}
	return adapt.PlayOut(ctx, asGaps(start), start.Setup().Deal, see, choose)
}

// byMethod plays one game. It works out each tableau as it is dealt, plays that line, and then redeals.
func byMethod(playTableau func(gaps.Tableau) ([]gaps.Move, int)) adapt.Chooser[gaps.Tableau, gaps.Move] {
	var line []gaps.Move
	return func(now gaps.Tableau, _ *rand.Rand) (gaps.Move, bool, error) {
		if len(line) == 0 {
			line, _ = playTableau(now)
			line = append(line, gaps.Redeal)
		}
		move := line[0]
		line = line[1:]
		return move, true, nil
	}
}
