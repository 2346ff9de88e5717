package analysis

import (
	"context"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// inquest finds where a stage was lost. Every position up to some move can be
// won and none after it, so each verdict moves one of two bounds.
type inquest struct {
	coach game.Coach
	game  []game.Position
	moves []string
	span
	won      int      // the last position known to be winnable, or from-1
	solution []string // from there
	lost     int      // the first position proved unwinnable, or to+1
	tried    map[int]int64
	purse    int64 // nodes left
}

// holdInquest tries small searches all over a stage, and then large ones where doubt
// remains. But for a last try, no search starts once its budget is spent.
func holdInquest(ctx context.Context, coach game.Coach, game []game.Position, moves []string, stage span) *inquest {
	q := &inquest{coach: coach, game: game, moves: moves, span: stage, won: stage.from - 1, lost: stage.to + 1, tried: map[int]int64{}}
	budget := coach.Budget()
	if q.redealt() {
		budget /= 2 // the last stage decided the game, so it matters most
	}
	q.purse = budget
	for _, nodes := range []int64{budget / 512, budget / 48} {
		q.proveLosses(ctx, nodes)
		q.findWins(ctx, nodes)
	}
	q.pressOn(ctx, budget/3)
	q.proveLosses(ctx, budget/12)
	if !q.redealt() && !q.certain() {
		// One search as large as the lamp's, so that a review does not doubt what the lamp has said.
		q.purse = budget
		q.probe(ctx, q.won+1, budget)
	}
	return q
}

// askAsTheLamp settles the position in view of a game in play by the lamp's own
// means, so that a win that the lamp or a hint has promised can always be watched.
func (q *inquest) askAsTheLamp(ctx context.Context, plan []string) {
	if winsStage(q.coach, q.game[q.to], plan) {
		q.won, q.solution = q.to, plan
	}
	if q.won < q.to && q.to < q.lost {
		q.purse = q.coach.Budget()
		q.probe(ctx, q.to, q.purse)
	}
}

func (q *inquest) certain() bool { return q.lost == q.won+1 }

// proveLosses works back from the end, where proofs are cheap, in strides that
// double until one fails and then halve.
func (q *inquest) proveLosses(ctx context.Context, nodes int64) {
	doubted := q.won
	for stride := 1; max(doubted, q.won)+1 < q.lost; stride *= 2 {
		at := max(q.lost-stride, (max(doubted, q.won)+q.lost)/2)
		if q.probe(ctx, at, nodes) != search.Unwinnable {
			doubted = at
		}
	}
}

// findWins bisects the positions still in doubt.
func (q *inquest) findWins(ctx context.Context, nodes int64) {
	for doubted := q.lost; q.won+1 < min(doubted, q.lost); {
		at := (q.won + min(doubted, q.lost)) / 2
		if q.probe(ctx, at, nodes) != search.Winnable {
			doubted = at
		}
	}
}

// pressOn works forward from the last win, until a search fails. The very next
// move is the likeliest to have lost, and one proof there settles the matter.
func (q *inquest) pressOn(ctx context.Context, nodes int64) {
	for stride := 1; !q.certain(); stride *= 2 {
		if q.probe(ctx, min(q.won+stride, (q.won+q.lost)/2), nodes) == search.Unknown {
			return
		}
	}
}

func (q *inquest) probe(ctx context.Context, at int, nodes int64) search.Verdict {
	if q.tried[at] >= nodes || q.purse <= 0 {
		return search.Unknown
	}
	q.tried[at] = nodes
	result := q.coach.Probe(ctx, q.game[at], nodes)
	q.purse -= result.Nodes
	switch result.Verdict {
	case search.Unwinnable:
		q.lost = at
	case search.Winnable:
		q.won, q.solution = at, result.Moves
		q.carryForward()
	}
	return result.Verdict
}

// carryForward follows the player for as long as each move is one that the
// solution makes sooner or later, which costs no search.
func (q *inquest) carryForward() {
	for q.won+1 < q.lost {
		i := slices.Index(q.solution, q.moves[q.won])
		if i < 0 {
			return
		}
		rest := slices.Concat(q.solution[:i], q.solution[i+1:])
		if !winsStage(q.coach, q.game[q.won+1], rest) {
			return
		}
		q.won, q.solution = q.won+1, rest
	}
}
