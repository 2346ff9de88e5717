package solver_test

import (
	"context"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/search"
)

func everyRuleSet() (all []cartwheel.Rules) {
	for refill := range cartwheel.RuleSets() {
		all = append(all, cartwheel.Rules{Refill: cartwheel.Refill(refill)}, cartwheel.Rules{Refill: cartwheel.Refill(refill), StrictHeap: true})
	}
	return all
}

// hardDeal outlasts every limit that these tests set.
func hardDeal() cartwheel.Position {
	return cartwheel.Deal(9, cartwheel.Rules{Refill: cartwheel.PackOnly})
}

// The node counts change only when the search does, and then on purpose.
func TestSignature(t *testing.T) {
	type tally struct{ won, lost, nodes int64 }
	want := map[string]tally{
		"book":                   {20, 0, 13523},
		"book+strict-heap":       {20, 0, 21738},
		"pack-first":             {20, 0, 19688},
		"pack-first+strict-heap": {20, 0, 16035},
		"pack-only":              {5, 0, 167529},
		"pack-only+strict-heap":  {6, 0, 152241},
	}
	var s solver.Solver
	for _, rules := range everyRuleSet() {
		var got tally
		for deal := uint32(1); deal <= 20; deal++ {
			start := cartwheel.Deal(deal, rules)
			result := s.Solve(t.Context(), start, search.Limits{Nodes: 10_000})
			got.nodes += result.Nodes
			switch result.Verdict {
			case search.Unwinnable:
				got.lost++
			case search.Winnable:
				got.won++
				if end, err := start.Replay(result.Moves); err != nil || !end.Won() {
					t.Errorf("%v deal %d: the moves do not win: %v", rules, deal, err)
				}
			}
		}
		if got != want[rules.String()] {
			t.Errorf("%v: got %+v, want %+v", rules, got, want[rules.String()])
		}
	}
}

// The book calls the game certain to come out. Here the Hub needs a king and
// the Spokes their 2s, and those are the pack's last 14 cards. No rim card fits
// before they come, so the other 68 all go to the heap. Then one king and three
// 2s can be built, but the queens and 3s to follow are at the heap's bottom.
func TestConstructedDealCannotBeWon(t *testing.T) {
	pack := card.Pack(card.King)
	var starters, followers, others []card.Card
	for _, c := range slices.Concat(pack[4:], pack) {
		switch {
		case c.Rank() == card.King || c.Rank() == card.Two && c.Suit() != card.Spades:
			starters = append(starters, c)
		case c.Rank() == card.Queen || c.Rank() == 3:
			followers = append(followers, c)
		default:
			others = append(others, c)
		}
	}
	for _, rules := range everyRuleSet() {
		p, err := cartwheel.New(others[:cartwheel.RimSize], slices.Concat(followers, others[cartwheel.RimSize:], starters), rules)
		if err != nil {
			t.Fatal(err)
		}
		if oracle := newNaive(); oracle.wins(p) || oracle.gaveUp() {
			t.Errorf("%v: trying every move does not show that it is lost", rules)
		}
		if got := new(solver.Solver).Solve(t.Context(), p, search.Limits{}).Verdict; got != search.Unwinnable {
			t.Errorf("%v: the solver says %s", rules, got)
		}
	}
}

// The package packed's tests prove this deal lost a second way.
func TestNumberedDealCannotBeWon(t *testing.T) {
	got := new(solver.Solver).Solve(t.Context(), cartwheel.Deal(1664, cartwheel.Rules{}), search.Limits{Nodes: 10_000})
	if got.Verdict != search.Unwinnable {
		t.Errorf("got %+v", got)
	}
}

func TestWonGameNeedsNoMoves(t *testing.T) {
	var s solver.Solver
	p := cartwheel.Deal(1, cartwheel.Rules{})
	p, _ = p.Replay(s.Solve(t.Context(), p, search.Limits{}).Moves)
	if got := s.Solve(t.Context(), p, search.Limits{}); !p.Won() || got.Verdict != search.Winnable || len(got.Moves) != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestLimitsGiveUnknown(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	soon, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	for _, c := range []struct {
		ctx    context.Context
		limits search.Limits
		want   search.Limit
	}{
		{soon, search.Limits{}, search.Cancelled},
		{cancelled, search.Limits{}, search.Cancelled},
		{t.Context(), search.Limits{Nodes: 1}, search.NodeLimit},
		{t.Context(), search.Limits{Nodes: 5000}, search.NodeLimit},
		{t.Context(), search.Limits{Memory: 1}, search.MemoryLimit},
		{t.Context(), search.Limits{Memory: 1 << 20}, search.MemoryLimit},
		{t.Context(), search.Limits{Time: time.Millisecond}, search.TimeLimit},
	} {
		got := new(solver.Solver).Solve(c.ctx, hardDeal(), c.limits)
		if got.Verdict != search.Unknown || got.Stopped != c.want || c.limits.Nodes > 0 && got.Nodes != c.limits.Nodes {
			t.Errorf("%+v: got %+v, want a stop for %s", c.limits, got, c.want)
		}
	}
}

func TestMemoryAndEarlierSearchesDoNotChangeTheCourse(t *testing.T) {
	var used solver.Solver
	for _, p := range []cartwheel.Position{hardDeal(), cartwheel.Deal(1, cartwheel.Rules{}), hardDeal(), cartwheel.Deal(2, cartwheel.Rules{})} {
		limits := search.Limits{Memory: 2 << 20}
		got := used.Solve(t.Context(), p, limits)
		if got.Verdict != search.Unknown {
			limits.Memory = 0
		}
		want := new(solver.Solver).Solve(t.Context(), p, limits)
		want.Elapsed = got.Elapsed
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

// Counting all that is ever allocated bounds the peak, whenever the collector runs.
func TestAllocationStaysWithinTheLimit(t *testing.T) {
	const limit = 16 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	result := new(solver.Solver).Solve(t.Context(), hardDeal(), search.Limits{Memory: limit})
	runtime.ReadMemStats(&after)
	bytes, allocations := after.TotalAlloc-before.TotalAlloc, after.Mallocs-before.Mallocs
	if result.Stopped != search.MemoryLimit || bytes > limit || int64(allocations) > result.Nodes/20 {
		t.Errorf("%d bytes in %d allocations for %+v", bytes, allocations, result)
	}
}

func BenchmarkSolve(b *testing.B) {
	var s solver.Solver
	for deal := uint32(1); b.Loop(); deal++ {
		s.Solve(b.Context(), cartwheel.Deal(deal, cartwheel.Rules{}), search.Limits{Time: time.Second})
	}
}
