package shortest

import (
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

// fewestMoves is a naive search of the plain rules, for a game that can be won.
func fewestMoves(start gaps.Position) int {
	seen := map[gaps.Position]bool{start: true}
	for depth, layer := 0, []gaps.Position{start}; ; depth++ {
		var next []gaps.Position
		for _, p := range layer {
			if p.Won() {
				return depth
			}
			for _, m := range p.Moves() {
				if after, _ := p.Play(m); !seen[after] {
					seen[after], next = true, append(next, after)
				}
			}
		}
		layer = next
	}
}

func solve(t *testing.T, p gaps.Position) []gaps.Move {
	return new(solver.Solver).Solve(t.Context(), p, search.Limits{Nodes: 50_000}).Moves
}

func mustWin(t *testing.T, p gaps.Position, moves []gaps.Move) {
	t.Helper()
	if end, err := p.Replay(moves); err != nil || !end.Won() {
		t.Fatalf("%v: %v does not win: %v", p, moves, err)
	}
}

func TestProofsAgreeWithANaiveSearch(t *testing.T) {
	for _, c := range []struct {
		rules        gaps.Rules
		ranks, deals int
	}{
		{gaps.Rules{}, 4, 30}, {gaps.Rules{}, 5, 3}, {gaps.Rules{LockedTwos: true}, 6, 30}, {gaps.Rules{FixedSuits: true}, 7, 30},
		{gaps.Rules{AnyTime: true, FixedSuits: true, Moon: gaps.BlueMoon}, 6, 20},
		{gaps.Book(), 4, 4}, {gaps.Rules{Redeals: 2, AnyTime: true, RandomGaps: true, FixedSuits: true}, 4, 8},
	} {
		for deal := range uint32(c.deals) {
			p, _ := gaps.Deal(1_000_000_001+deal, c.rules, c.ranks)
			win := solve(t, p)
			if win == nil {
				continue
			}
			want := fewestMoves(p)
			got, proved := Shorten(t.Context(), p, win, search.Limits{})
			mustWin(t, p, got)
			// The annealer would hide a bound that cuts too much, so the exact search is also tried alone.
			m := meter.Start(t.Context(), search.Limits{})
			alone, _ := newExact(p, p.RedealsLeft()).advance(&m, want+1, 1<<30)
			if !proved || len(got) != want || len(alone) != want {
				t.Errorf("%v, %v: %d moves (proved: %t), and %d alone, want %d", c.rules, p, len(got), proved, len(alone), want)
			}
		}
	}
}

func TestALimitLeavesAShorterWinUnproved(t *testing.T) {
	p, _ := gaps.Deal(1, gaps.Book(), 13)
	win := solve(t, p)
	for _, limits := range []search.Limits{{Nodes: 20_000}, {Nodes: 20_000, Memory: 1 << 10}} {
		got, proved := Shorten(t.Context(), p, win, limits)
		again, _ := Shorten(t.Context(), p, win, limits)
		mustWin(t, p, got)
		if proved || len(got) >= len(win) || !slices.Equal(got, again) {
			t.Errorf("%+v: from %d moves to %d and then %d (proved: %t)", limits, len(win), len(got), len(again), proved)
		}
	}
}
