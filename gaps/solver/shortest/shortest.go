// Package shortest shortens a win at Gaps, and proves it shortest where it can.
// docs/coach.md explains the method.
package shortest

import (
	"context"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/gaps/internal/wins"
	"github.com/patience/patience/search"
)

const (
	moveCost = board.LinkMerit / 6

	round = 2000 // trials between two turns of the exact search
	// The exact search seldom ends for a win longer than this, so it then gets few nodes.
	longestProvable = 60
)

// Shorten takes a win, and spends its limits on finding one of fewer moves. It stops early when it has
// proved that there is none. Like the solver it sees what each redeal would bring, and counts that as a move.
func Shorten(ctx context.Context, p gaps.Position, win []gaps.Move, limits search.Limits) (shortest []gaps.Move, proved bool) {
	return shorten(ctx, p, p.RedealsLeft(), win, limits)
}

// ShortenTableau is Shorten among the wins without a redeal.
func ShortenTableau(ctx context.Context, t gaps.Tableau, win []gaps.Move, limits search.Limits) (shortest []gaps.Move, proved bool) {
	return shorten(ctx, t.Imagine(0), 0, win, limits)
}

func shorten(ctx context.Context, p gaps.Position, redeals int, win []gaps.Move, limits search.Limits) (shortest []gaps.Move, proved bool) {
	// The annealer works on the last tableau, and keeps the way there.
	approach := len(win)
	for approach > 0 && win[approach-1] != gaps.Redeal {
		approach--
	}
	last, err := p.Replay(win[:approach])
	line, won := board.PackWin(last.Tableau, win[approach:])
	if err != nil || !won || len(line) > wins.MaxLine {
		return win, false
	}
	goal := wins.Goal{Cost: func(line []board.Step) int { return len(line) * moveCost }, Slack: board.LinkMerit}
	s := wins.NewSearch(ctx, last.Tableau, line, goal, limits)
	exact := newExact(p, redeals)
	for turn := 0; !s.Stopped(); turn++ {
		for i := 0; i < round && s.Spend(); i++ {
			if win, _ := s.Try(); win != nil && len(win) < len(s.Best) {
				s.Best = slices.Clone(win)
			}
		}
		bound := approach + len(s.Best)
		nodes := round * (1 + min(turn, 9))
		if bound > longestProvable {
			nodes = round / 20
		}
		shorter, done := exact.advance(&s.Meter, bound, nodes)
		if shorter != nil {
			return shorter, true
		}
		if done {
			proved = true
			break
		}
	}
	return slices.Concat(win[:approach], board.Moves(s.Best)), proved
}
