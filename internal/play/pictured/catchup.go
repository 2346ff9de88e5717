package pictured

import (
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// CatchUp is how a game with real cards comes to the pictured layout: so many of its moves stand, and the route follows.
type CatchUp struct {
	Position string `json:"of"` // the fingerprint of the game
	Kept     int    `json:"kept"`
	game.Route
}

// Against compares the layout with the game on the table, unless it has been compared already.
func (c Check) Against(t *record.Table) Check {
	_, canRoute := t.Position().(game.Router)
	switch {
	case c.OnlyNew || !canRoute || !t.Setup().Real || t.Puzzle().Is() || t.Position().Outcome() == game.Won:
		c.CatchUp = nil
	case c.CatchUp == nil || c.CatchUp.Position != t.Fingerprint():
		c.CatchUp = c.findCatchUp(t)
	}
	return c
}

// findCatchUp tries the position in view, and then the start of its tableau, since the player may have undone moves elsewhere.
func (c Check) findCatchUp(t *record.Table) *CatchUp {
	routeFrom := func(kept int) *CatchUp {
		return &CatchUp{t.Fingerprint(), kept, t.PositionAt(kept).(game.Router).RouteTo(c.Setup.Layout)}
	}
	moves := t.Moves()[:t.MoveCount()]
	start := len(moves)
	for start > 0 && game.Bare(moves[start-1]) != game.Redeal {
		start--
	}
	onward := routeFrom(len(moves))
	if start == len(moves) || onward.Found && !onward.redeals() {
		return onward
	}
	// Scattered cards can come to any layout, so a redeal is believed only if card moves alone cannot explain it.
	again := routeFrom(start)
	if onward.Found && (!again.Found || again.redeals()) {
		return onward
	}
	for again.Kept < len(moves) && len(again.Moves) > 0 && again.Moves[0] == moves[again.Kept] {
		again.Kept++
		again.Moves = again.Moves[1:]
	}
	return again
}

func (u CatchUp) redeals() bool { return slices.Contains(game.BareMoves(u.Moves), game.Redeal) }

// Continues reports whether the layout can be reached in the game on the table.
func (c Check) Continues() bool { return c.CatchUp != nil && c.CatchUp.Found }
