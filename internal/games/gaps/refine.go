package gaps

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps/key"
	"github.com/patience/patience/internal/games/gaps/shortest"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/search"
)

// Shorten takes no redeal of real cards, since nobody knows what it would bring.
func Shorten(ctx context.Context, p game.Position, win []string, limits search.Limits) (moves []string, proved bool) {
	line := adapt.ParsePlan(win, gaps.ParseMove)
	if p.Setup().Real {
		line, proved = shortest.ShortenTableau(ctx, asGaps(p).Tableau, line, limits)
	} else {
		line, proved = shortest.Shorten(ctx, asGaps(p), line, limits)
	}
	return adapt.Spell(line), proved
}

// KeyToWin returns the key of a win without a redeal, and a win that obeys it: the same one if it does.
// Given limits, it spends them on a win with a smaller key.
func KeyToWin(ctx context.Context, p game.Position, win []string, limits *search.Limits) (k key.Key, moves []string, found bool) {
	t, line := asGaps(p).Tableau, adapt.ParsePlan(win, gaps.ParseMove)
	if limits != nil {
		k, found = key.Smallest(ctx, t, line, *limits)
	}
	if !found {
		k, found = key.FromWin(t, line)
	}
	if found && !k.ObeyedBy(t, line) {
		line, _ = k.Win(t)
	}
	return k, adapt.Spell(line), found
}

// SayKey words the lines of a position's key, and reports whether some moves obey it.
func SayKey(p game.Position, k key.Key, moves []string) (lines []string, obeyed bool) {
	t := asGaps(p).Tableau
	return adapt.Spell(k.Lines(t)), k.ObeyedBy(t, adapt.ParsePlan(moves, gaps.ParseMove))
}
