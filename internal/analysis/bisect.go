package analysis

import (
	"context"

	"github.com/patience/patience/search"
)

// bisection brings a stage's bounds together, within a budget.
type bisection struct {
	*stage
	tried map[int]int64 // the nodes that each position has had
	left  int64
}

// findLosingMove tries small searches all over a stage, and then large ones where doubt
// remains. No search starts once its round has spent its nodes.
func (s *stage) findLosingMove(ctx context.Context) {
	s.followClaim(ctx)
	budget := s.coach.Budget()
	b := bisection{s, map[int]int64{}, budget}
	for _, nodes := range []int64{budget / 512, budget / 48} {
		b.proveLosses(ctx, nodes)
		b.findWins(ctx, nodes)
	}
	// Searches as large as the lamp's, so that a review does not doubt what the lamp would say.
	b.left = 2 * budget
	b.searchForward(ctx, budget)
	b.proveLosses(ctx, budget/12)
	if !s.redealt() {
		s.settle(ctx, s.to)
	}
	s.searchAfterLastWin(ctx, reviewLongBudgets*budget)
}

// reviewLongBudgets is how many budgets a review spends last, on the positions that one budget has left open.
const reviewLongBudgets = 4

// searchAfterLastWin spends the nodes on the first position in doubt, and goes on only if that is won.
// No review is certain without a verdict there.
func (s *stage) searchAfterLastWin(ctx context.Context, nodes int64) {
	for nodes > s.coach.Budget() && !s.certain() {
		at := s.won + 1
		nodes -= s.probe(ctx, at, nodes)
		if s.verdict(at) == search.Unknown {
			return
		}
	}
}

// bound is the first position that stands played and is proved lost, or the one after them all.
func (s *stage) bound() int { return min(s.lost, s.to+1) }

// certain reports whether every position that stands played has its verdict.
func (s *stage) certain() bool { return s.won+1 >= s.bound() }

// proveLosses works back from the end, where proofs are cheap, in strides that
// double until one fails and then halve.
func (b *bisection) proveLosses(ctx context.Context, nodes int64) {
	doubted := b.won
	for stride := 1; max(doubted, b.won)+1 < b.bound(); stride *= 2 {
		at := max(b.bound()-stride, (max(doubted, b.won)+b.bound())/2)
		if b.ask(ctx, at, nodes) != search.Unwinnable {
			doubted = at
		}
	}
}

// findWins bisects the positions still in doubt.
func (b *bisection) findWins(ctx context.Context, nodes int64) {
	for doubted := b.bound(); b.won+1 < min(doubted, b.bound()); {
		at := (b.won + min(doubted, b.bound())) / 2
		if b.ask(ctx, at, nodes) != search.Winnable {
			doubted = at
		}
	}
}

// searchForward works on from the last win, until a search fails. The very next
// move is the likeliest to have lost, and one proof there settles the matter.
func (b *bisection) searchForward(ctx context.Context, nodes int64) {
	for stride := 1; !b.certain(); stride *= 2 {
		if b.ask(ctx, min(b.won+stride, (b.won+b.bound())/2), nodes) == search.Unknown {
			return
		}
	}
}

func (b *bisection) ask(ctx context.Context, at int, nodes int64) search.Verdict {
	if b.tried[at] < nodes && b.left > 0 && !b.settled(at) {
		b.tried[at] = nodes
		b.left -= b.probe(ctx, at, nodes)
	}
	return b.verdict(at)
}
