package gaps

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/gaps/solver/shortest"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps/keyreason"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/search"
)

// Shorten takes no redeal of real cards, since nobody knows what it would bring.
func (Game) Shorten(ctx context.Context, p game.Position, win []string, limits search.Limits) (moves []string, proved bool) {
	line := adapt.ParsePlan(win, gaps.ParseMove)
	if p.Setup().Real {
		line, proved = shortest.ShortenTableau(ctx, asGaps(p).Tableau, line, limits)
	} else {
		line, proved = shortest.Shorten(ctx, asGaps(p), line, limits)
	}
	return adapt.Spell(line), proved
}

func (Game) KeyToWin(ctx context.Context, p game.Position, win []string, limits *search.Limits) (game.Key, []string) {
	t, line := asGaps(p).Tableau, adapt.ParsePlan(win, gaps.ParseMove)
	var k key.Key
	found := false
	if limits != nil {
		k, found = key.Smallest(ctx, t, line, *limits)
	}
	if !found {
		k, found = key.FromWin(t, line)
	}
	if !found {
		return nil, win
	}
	if !k.ObeyedBy(t, line) {
		line, _ = k.Win(t)
	}
	return keyreason.Of(k, t), adapt.Spell(line)
}
