package cartwheel

import (
	"context"
	"math/rand/v2"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/method"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

type wheelPlayer struct {
	name string
	adviser
}

func (Game) NewPlayer(name string) (game.Player, error) {
	if err := adapt.CheckPlayer(name, adapt.MethodUndoPlayer); err != nil {
		return nil, err
	}
	return &wheelPlayer{name: name}, nil
}

func (p *wheelPlayer) PlayOut(ctx context.Context, start game.Position) ([]string, game.Outcome, error) {
	see := func(now cartwheel.Position) cartwheel.Wheel { return now.Wheel }
	choose := p.chooser(ctx, p.name)
	switch p.name {
	case adapt.MethodPlayer:
		choose = byMethod(method.Printed(), method.Reserved)
	case adapt.MethodSevenPlayer:
		memory := method.ShortMemory{Room: method.SevenCards}
		choose = byMethod(method.PrintedForSevenCards(), memory.Recall)
	}
	return adapt.PlayOut(ctx, asWheel(start), start.Setup().Deal, see, choose)
}

// byMethod plays one game with some points, and a way to recall the Hub.
func byMethod(points method.Points, recall func(cartwheel.Wheel) []card.Card) adapt.Chooser[cartwheel.Wheel, cartwheel.Move] {
	return func(now cartwheel.Wheel, _ *rand.Rand) (cartwheel.Move, bool, error) {
		choice, chosen := points.Choose(now, recall(now))
		return choice.Move, chosen, nil
	}
}
