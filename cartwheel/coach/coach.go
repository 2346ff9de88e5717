// Package coach plays the Cartwheel without seeing the pack, and says why it
// chooses each move. It also holds the plainer players that it is measured against.
package coach

import (
	"context"
	"errors"
	"math"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// ErrGameOver is Hint's answer when no move is left.
var ErrGameOver = errors.New(words.CartwheelGameOver)

// Hint is one move and the reason for it.
type Hint struct {
	Move   cartwheel.Move
	Reason string           // a clause to follow the move, with no capital or full stop
	Plan   []cartwheel.Move // the moves that follow Move, when Sure
	Sure   bool             // Move and Plan win, and nothing is hidden that could stop them

	why finding.Finding
}

// Finding returns the Reason in the form that this module's own tables draw. That form may change in any release.
func (h Hint) Finding() finding.Finding { return h.why }

func newHint(move cartwheel.Move, why finding.Finding) Hint {
	return Hint{Move: move, Reason: words.Clause(why.Fact), why: why}
}

// Coach gives hints. The zero value is ready to use, by one goroutine at a time.
// It keeps only working memory: no hint depends on those before it.
type Coach struct {
	// Nodes is the budget for looking ahead in one hint. The search of the end game
	// grows and shrinks in step. Zero or less means the usual budget.
	Nodes int64
	// Brief leaves the method's reason out of a winning hint's Reason. It changes no move.
	Brief bool

	lookahead lookahead
	solver    solver.Solver
}

// Hint advises a player who has seen this wheel, with the same answer on every
// machine. The plan is what is left of an earlier hint's, if anything: it is
// followed only if the wheel alone shows that it wins. The errors are
// ErrGameOver and those of ctx.
func (c *Coach) Hint(ctx context.Context, w cartwheel.Wheel, plan []cartwheel.Move) (Hint, error) {
	if len(w.Moves()) == 0 {
		return Hint{}, ErrGameOver
	}
	var hint Hint
	root, doubled := c.lookahead.open(w, c.budget())
	if doubled != card.None {
		hint = playOn(w, finding.PlaysOn{Doubled: doubled})
	} else if p, ok := deduce(w); ok {
		hint = c.endGame(ctx, p, plan)
	} else {
		hint = c.lookahead.choose(ctx, w, &root)
	}
	if err := ctx.Err(); err != nil {
		return Hint{}, err
	}
	if hint.Sure && !c.Brief {
		methodsMove, why := MethodFinding(w, 0)
		told := game.Hint{Move: hint.Move.String(), Why: hint.why, Sure: true}.WithMethodsReason(len(w.Moves()), methodsMove.String(), why)
		hint.why = told.Why
		hint.Reason = words.Clause(told.Why.Fact)
	}
	return hint, nil
}

func (c *Coach) budget() int64 {
	if c.Nodes > 0 {
		return min(c.Nodes, math.MaxInt32)
	}
	return hintNodes
}

// playOn is the hint when there is no win to play for.
func playOn(w cartwheel.Wheel, why finding.PlaysOn) Hint {
	move, _ := Book(w)
	return newHint(move, finding.About(why))
}
