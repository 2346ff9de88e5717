// Package coach plays Gaps from what a player can see. It is given only
// tableaux, which hold neither the deal number nor a coming redeal. Its budgets
// are nodes, so it gives the same advice on every machine.
package coach

import (
	"context"
	"errors"
	"math"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/packed"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// ErrGameOver is the answer when no move is left to advise on.
var ErrGameOver = errors.New(words.GapsGameOver)

// Hint is one move and the reason for it.
type Hint struct {
	Move   gaps.Move
	Reason string      // a clause in plain words, such as "leads to a win without the redeal"
	Plan   []gaps.Move // the moves meant to follow Move, up to the win or the redeal
	Sure   bool        // Move and Plan win

	why finding.Finding
}

// Finding returns the Reason in the form that this module's own tables draw. That form may change in any release.
func (h Hint) Finding() finding.Finding { return h.why }

func newHint(move gaps.Move, why finding.Fact) Hint {
	return Hint{Move: move, Reason: words.Clause(why), why: finding.Finding{Fact: why}}
}

// Coach keeps its memory from one hint to the next, which changes no answer.
// The zero value is ready to use, by one goroutine at a time.
type Coach struct {
	// Nodes is the budget for winning a tableau as it is dealt. Its other searches
	// for a win grow and shrink in step. Zero or less means the usual budget.
	Nodes int64

	engine   packed.Engine
	thoughts map[question]thought
}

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
	if hint, ok := past.adoptReturning(plan, math.MaxInt); ok {
		return hint, nil
	}
	hint := c.replan(ctx, past)
	return hint, ctx.Err()
}
