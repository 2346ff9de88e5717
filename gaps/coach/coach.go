// Package coach plays Gaps from what a player can see. It is given only
// tableaux, which hold neither the deal number nor a coming redeal. Its budgets
// are nodes, so it gives the same advice on every machine.
package coach

import (
	"context"
	"errors"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/gapsearch"
)

// ErrGameOver is the answer when no move is left to advise on.
var ErrGameOver = errors.New("the game is over")

// Hint is one move and the reason for it.
type Hint struct {
	Move   gaps.Move
	Reason string      // a clause in plain words, such as "leads to a win without the redeal"
	Plan   []gaps.Move // the moves meant to follow Move, up to the win or the redeal
	Sure   bool        // Move and Plan win
}

// Coach keeps its memory from one hint to the next, which changes no answer.
// The zero value is ready to use, by one goroutine at a time.
type Coach struct {
	engine   gapsearch.Engine
	thoughts map[question]thought
}

// Without a plan, the coach thinks again from this many of the last positions,
// in case it found from one of them a win that it now cannot.
const lookBack = 4

// Hint advises on the last of a game's tableaux so far, given in order. The
// plan, if any, is the rest of an earlier hint; it is followed while it replays.
// Following hints always ends the game.
func (c *Coach) Hint(ctx context.Context, game []gaps.Tableau, plan []gaps.Move) (Hint, error) {
	if len(game) == 0 || len(game[len(game)-1].Moves()) == 0 {
		return Hint{}, ErrGameOver
	}
	past := sinceRedeal(game)
	if past.now().Blocked() {
		plan = []gaps.Move{gaps.Redeal}
	}
	if hint, ok := past.adopt(plan); ok {
		return hint, nil
	}
	hint := c.replan(ctx, past)
	return hint, ctx.Err()
}

// replan finds a line without being given one. It first recalls the line that
// it would have chosen when the tableau was dealt, so that a player who has
// followed every hint stays on that line even if nobody kept the plan.
func (c *Coach) replan(ctx context.Context, past history) Hint {
	if hint, ok := past.adopt(past.rest(0, c.opening(ctx, past))); ok {
		return hint
	}
	last := len(past) - 1
	fresh := c.think(ctx, past.now(), laterNodes)
	best, found := past.adopt(fresh.line)
	for from := last - 1; from > max(0, last-lookBack) && !fresh.lost && !(best.Sure && past.avoids(best)); from-- {
		if hint, ok := past.adopt(past.rest(from, c.think(ctx, past[from], laterNodes).line)); ok && hint.Sure {
			best, found = hint, true
		}
	}
	if found {
		return best
	}
	move, _ := Book(past)
	return Hint{Move: move, Reason: "no better line is in sight, and it leads somewhere new"}
}
