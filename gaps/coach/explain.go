package coach

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps/keyreason"
	"github.com/patience/patience/search"
)

// whyItMatters gives a winning hint the reasons of its key and of the method, as the tables do.
func whyItMatters(ctx context.Context, seen []gaps.Tableau, hint Hint) finding.Fact {
	now := seen[len(seen)-1]
	key := keyreason.Find(ctx, now, append([]gaps.Move{hint.Move}, hint.Plan...), 0)
	weigh := func(spelled string, nodes int64) (finding.Move, search.Verdict) {
		move, _ := gaps.ParseMove(spelled) // The key spelled it.
		result := new(solver.Solver).SolveTableau(ctx, keyreason.After(now, move), search.Limits{Nodes: nodes, Threads: 1})
		return keyreason.Trace(now, move), result.Verdict
	}
	advice := game.Hint{Move: hint.Move.String(), Why: hint.why, Sure: true}.WithKeysReason(key, passedOver(seen), weigh)
	methodsMove, why := MethodFinding(now, 0)
	return advice.WithMethodsReason(len(now.Moves()), methodsMove.String(), why).Why.Fact
}

// passedOver returns the moves that were open in the position before the last, and were not made.
func passedOver(seen []gaps.Tableau) (moves []string) {
	if len(seen) < 2 {
		return nil
	}
	before, now := seen[len(seen)-2], seen[len(seen)-1]
	if before.RedealsLeft() != now.RedealsLeft() {
		return nil
	}
	for _, move := range before.Moves() {
		if move == gaps.Redeal || keyreason.After(before, move) != now {
			moves = append(moves, move.String())
		}
	}
	return moves
}
