package coach

import (
	"context"

	"github.com/patience/patience/internal/finding"
)

// A search's result depends only on the tableau, so a plan that was not stored can be
// recovered by repeating the search at the position where it was made. These bound that work.
const (
	fullSearches    = 2   // of the player's first own moves, each gets a full search again
	longestRetraced = 200 // positions; the others up to here each get a quick search
	lookBack        = 2   // the last positions get a full search too
)

// replan finds a line without being given one.
func (c *Coach) replan(ctx context.Context, past history) Hint {
	opening := c.opening(ctx, past)
	if hint, ok := past.adopt(past.remainingLine(0, opening)); ok {
		return hint
	}
	fresh := c.think(ctx, past.now(), laterNodes)
	if !fresh.lost {
		if hint, ok := c.retrace(ctx, past, past.kept(0, opening)+1); ok {
			return hint
		}
	}
	best, found := past.adopt(c.winOrSteer(ctx, past.now(), laterNodes))
	for back := 1; back <= lookBack && back < len(past) && !fresh.lost && !(best.Sure && past.avoids(best)); back++ {
		from := len(past) - 1 - back
		if hint, ok := past.adopt(past.remainingLine(from, c.think(ctx, past[from], laterNodes).win)); ok {
			best, found = hint, true
		}
	}
	if hint, ok := past.adoptReturning(fresh.win, mostReturns); ok && !best.Sure {
		return hint
	}
	if found {
		return best
	}
	move, _ := Book(past)
	return newHint(move, finding.LeadsSomewhereNew{})
}

// retrace goes through the game from the first move that was not the coach's,
// thinking wherever play left its line, and returns the win that play is still on.
func (c *Coach) retrace(ctx context.Context, past history, from int) (Hint, bool) {
	for searches := 0; from < min(len(past), longestRetraced); searches++ {
		nodes := int64(quickNodes)
		if searches < fullSearches {
			nodes = laterNodes
		}
		win := c.think(ctx, past[from], nodes).win
		if hint, ok := past.adopt(past.remainingLine(from, win)); ok {
			return hint, true
		}
		from += past.kept(from, win) + 1
	}
	return Hint{}, false
}
