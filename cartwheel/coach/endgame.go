package coach

import (
	"context"
	"slices"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/search"
)

const (
	endGameNodes = 200_000 // to find a win
	tidyNodes    = 2_000   // to see whether a plainer move wins too
)

// deduce returns the whole position when the wheel leaves only one order for the pack.
func deduce(w cartwheel.Wheel) (cartwheel.Position, bool) {
	if w.PackLeft() > 2 {
		return cartwheel.Position{}, false
	}
	pack := w.Unseen()
	p, err := w.Imagine(pack)
	return p, err == nil && (len(pack) < 2 || pack[0] == pack[1])
}

// endGame advises when nothing is hidden.
func (c *Coach) endGame(ctx context.Context, p cartwheel.Position, plan []cartwheel.Move) Hint {
	if end, err := p.Replay(plan); err != nil || !end.Won() {
		result := c.solver.Solve(ctx, p, search.Limits{Nodes: c.budget() * endGameNodes / hintNodes})
		switch result.Verdict {
		case search.Unwinnable:
			return playOn(p.Wheel, finding.PlaysOn{Proved: true})
		case search.Unknown:
			return playOn(p.Wheel, finding.PlaysOn{})
		}
		plan = c.plainest(ctx, p, result.Moves)
	}
	hint := newHint(plan[0], finding.About(finding.WinsInTheOpen{Moves: len(plan)}))
	hint.Plan = slices.Clone(plan[1:])
	hint.Sure = true
	return hint
}

// plainest rewrites a win to take, at each position, the first move in the
// book's order that soon proves to win. That reads naturally, and it lets a
// coach who starts afresh part-way through find the rest of the same plan.
func (c *Coach) plainest(ctx context.Context, p cartwheel.Position, win []cartwheel.Move) []cartwheel.Move {
	for i := 0; i < len(win); i++ {
		for _, move := range bookOrder(&p.Wheel) {
			next, _ := p.Play(move) // bookOrder lists legal moves
			if move != win[i] {
				result := c.solver.Solve(ctx, next, search.Limits{Nodes: tidyNodes})
				if result.Verdict != search.Winnable {
					continue
				}
				win = append(append(win[:i], move), result.Moves...)
			}
			p = next
			break
		}
	}
	return win
}
