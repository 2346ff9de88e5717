package solver_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

func TestThreadsChangeNoVerdict(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	var s solver.Solver
	shared := 0
	for number, want := range map[uint32]search.Verdict{
		1_000_000_030: search.Winnable, 1_000_000_054: search.Winnable, 1_000_000_068: search.Unwinnable, 1_000_000_152: search.Unwinnable,
	} {
		p := deal(t, number, gaps.Rules{}, 13)
		alone, together := s.Solve(t.Context(), p, search.Limits{}), s.Solve(t.Context(), p, search.Limits{Threads: 4})
		if alone.Verdict != want || together.Verdict != want {
			t.Errorf("deal %d is %s, and %s with four threads; want %s", number, alone.Verdict, together.Verdict, want)
		}
		if together.Nodes != alone.Nodes {
			shared++
		}
	}
	if shared == 0 {
		t.Error("no other thread took part")
	}
}

func TestANodeLimitAloneKeepsTheAnswerWhateverTheThreads(t *testing.T) {
	var s solver.Solver
	p := deal(t, 1_000_000_030, gaps.Rules{}, 13)
	one, many := s.Solve(t.Context(), p, search.Limits{Nodes: 300_000}), s.Solve(t.Context(), p, search.Limits{Nodes: 300_000, Threads: 8})
	if one.Nodes < 15_000 || one.Nodes != many.Nodes || !slices.Equal(one.Moves, many.Moves) {
		t.Errorf("%+v, then %+v", one, many)
	}
}

func TestThreadsKeepToTheMemoryLimit(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	got := new(solver.Solver).Solve(t.Context(), deal(t, 1_000_000_011, gaps.Rules{}, 13), search.Limits{Memory: 4 << 20, Threads: 2})
	if got.Stopped != search.MemoryLimit {
		t.Errorf("%+v", got)
	}
}
