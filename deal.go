package patience

import (
	"context"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// Deal begins a numbered deal. The rules are spelled as for ParseRules in the game's own package; if empty, they are the book's.
func (k Kind[Seen, Position, Move]) Deal(number uint32, rules string) (Game[Seen, Position, Move], error) {
	if k.game == nil {
		return Game[Seen, Position, Move]{}, errNoGame
	}
	return k.gameAt(record.New(k.game, game.Setup{Rules: rules, Deal: number}))
}

// FindWinnable draws deals at random until it has proved that one can be won, and begins that one.
// A deal of Gaps that it finds can be won without a redeal.
func (k Kind[Seen, Position, Move]) FindWinnable(ctx context.Context, rules string) (Game[Seen, Position, Move], error) {
	if k.game == nil {
		return Game[Seen, Position, Move]{}, errNoGame
	}
	return k.gameAt(analysis.FindDeal(ctx, k.game, game.Setup{Rules: rules}, analysis.DealRequest{Winnable: true}))
}
