package gaps

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps/keyreason"
	"github.com/patience/patience/internal/games/internal/adapt"
)

func (Game) FindKey(ctx context.Context, s game.Sight, win []string, nodes int64) game.Key {
	return keyreason.Find(ctx, s.(*sight).Tableau, adapt.ParsePlan(win, gaps.ParseMove), nodes)
}

func (Game) ReadKey(s game.Sight, spelled []string) game.Key {
	return keyreason.Read(s.(*sight).Tableau, spelled)
}
