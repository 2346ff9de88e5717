package gaps

import (
	"context"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/key"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/search"
)

// Finish needs every 2 to be in the first column, so that none can move again, and every order of play to win.
func (*adviser) Finish(s game.Sight) []string {
	t := s.(*sight).Tableau
	for row := range gaps.Rows {
		if t.At(gaps.Place{Row: row}).Rank() != card.Two {
			return nil
		}
	}
	win, won := key.Key{}.Win(t)
	if !won || len(win) == 0 {
		return nil
	}
	if k, found := key.Smallest(context.Background(), t, win, search.Limits{Nodes: 1}); !found || k.Size() > 0 {
		return nil
	}
	return adapt.Spell(win)
}
