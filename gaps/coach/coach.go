// Package coach plays Gaps from what a player can see. It is given only
// tableaux, which hold neither the deal number nor a coming redeal. Its budgets
// are nodes, so it gives the same advice on every machine.
package coach

import (
	"context"
	"errors"
	"math"
	"slices"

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
	Reason string      // a clause in plain words, as "patience hint" prints it
	Plan   []gaps.Move // the moves meant to follow Move, up to the win or the redeal; the aim Solo plans only wins
	Sure   bool        // Move and Plan win

	// Chance and ChanceSolo are those of the redeal that the hint leads to, if it leads to one.
	Chance, ChanceSolo float64
	// OtherAim is the move for the other Aim, where the aims differ. Otherwise it is the zero Move.
	OtherAim gaps.Move

	why finding.Finding
}

// Finding returns the Reason in the form that this module's own tables draw. That form may change in any release.
func (h Hint) Finding() finding.Finding { return h.why }

func newHint(move gaps.Move, why finding.Fact) Hint {
	hint := Hint{Move: move}
	hint.explain(why)
	return hint
}

func (h *Hint) explain(why finding.Fact) {
	h.Reason = words.Clause(why)
	h.why = finding.Finding{Fact: why}
}

// lineHint is the hint of a line, given the tableau that its card moves leave.
func lineHint(end gaps.Tableau, line []gaps.Move) Hint {
	hint := newHint(line[0], reason(end, line))
	hint.Plan = slices.Clone(line[1:])
	hint.Sure = end.Won()
	if !hint.Sure {
		hint.Chance = Chance(end)
		hint.ChanceSolo = ChanceSolo(end)
	}
	return hint
}

// Coach keeps its memory from one hint to the next, which changes no answer.
// The zero value is ready to use, by one goroutine at a time.
type Coach struct {
	// Nodes is the budget for winning a tableau as it is dealt. Its other searches for a win grow
	// and shrink in step, and its search for the best redeal shrinks. Zero or less means the usual budget.
	Nodes int64
	// Aim says whom its hints and its BestEnding serve when no win is in sight.
	Aim Aim
	// Brief leaves out of a winning hint's Reason why its move matters, which takes a few milliseconds to find. It changes no move.
	Brief bool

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
	hint, followsPlan := past.adoptReturning(plan, math.MaxInt)
	if !followsPlan {
		hint = c.replan(ctx, past)
	}
	hint = c.withAim(past.now(), hint)
	if hint.Sure && !c.Brief {
		hint.explain(whyItMatters(ctx, game, hint))
	}
	return hint, ctx.Err()
}
