package batch

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

type searchFunc func(ctx context.Context, deal uint32, memory int64) search.Result[string]

// scripted is a game whose searches do as a test says, and whose player resigns at once.
type scripted struct {
	game.Game
	search  searchFunc
	workers atomic.Int64
}

type position struct {
	game.Position
	setup game.Setup
}

func (p position) Setup() game.Setup { return p.setup }

func (g *scripted) Start(setup game.Setup) (game.Position, error) {
	return position{setup: setup}, nil
}

func (g *scripted) NewSolver() game.Solver {
	g.workers.Add(1)
	return g
}

func (g *scripted) NewPlayer(string) (game.Player, error) {
	g.workers.Add(1)
	return g, nil
}

func (g *scripted) Solve(ctx context.Context, p game.Position, limits search.Limits) search.Result[string] {
	return g.search(ctx, p.Setup().Deal, limits.Memory)
}

func (*scripted) WhyLost(game.Position) finding.Fact { return nil }
func (*scripted) PruningRules() []string             { return nil }
func (*scripted) Disable([]string) error             { return nil }

func (*scripted) PlayOut(context.Context, game.Position) ([]string, game.Outcome, error) {
	return nil, game.Playing, nil
}

func win(_ context.Context, deal uint32, _ int64) search.Result[string] {
	return search.Result[string]{Verdict: search.Winnable, Moves: []string{"go", strconv.Itoa(int(deal))}}
}

func jobOf(deals uint32, threads int, f searchFunc) Job {
	return Job{Game: &scripted{search: f}, Deals: Deals{{1, deals}}.All(), Count: int64(deals), Threads: threads, Ordered: true}
}

func collect(t interface{ Fatal(...any) }, job Job) []Line {
	var lines []Line
	if err := Run(context.Background(), job, func(line Line) error { lines = append(lines, line); return nil }); err != nil {
		t.Fatal(err)
	}
	return lines
}

func TestAnswersDoNotDependOnThreadsAndSharesFitTheBudget(t *testing.T) {
	const budget = 256 << 20
	rapid.Check(t, func(t *rapid.T) {
		needs := rapid.SliceOfN(rapid.SampledFrom([]int64{1, 1, 1, 1, budget / 8, budget / 2, budget, budget + 1}), 1, 12).Draw(t, "needs")
		var held atomic.Int64
		job := jobOf(uint32(len(needs)), rapid.IntRange(1, 20).Draw(t, "threads"), func(ctx context.Context, deal uint32, memory int64) search.Result[string] {
			defer held.Add(-memory)
			if held.Add(memory) > budget {
				t.Errorf("searches may hold more than the budget between them")
			}
			if needs[deal-1] > memory {
				return search.Result[string]{Verdict: search.Unknown, Stopped: search.MemoryLimit, Nodes: memory}
			}
			return win(ctx, deal, memory)
		})
		job.Limits.Memory = budget
		got := collect(t, job)
		job.Threads = 1
		if want := collect(t, job); len(got) != len(needs) || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, but one thread gives %+v", got, want)
		}
	})
}

func TestASlowDealHoldsUpNoOtherUntilTheOutboxIsFull(t *testing.T) {
	const ahead, deals = 10_000, 3 * outboxBytes / lineBytes
	var reached atomic.Uint32
	farAhead := make(chan struct{})
	lines := collect(t, jobOf(deals, 2, func(ctx context.Context, deal uint32, memory int64) search.Result[string] {
		switch deal {
		case 1:
			<-farAhead
			time.Sleep(200 * time.Millisecond)
			if reached.Load() > outboxBytes/lineBytes {
				t.Errorf("%d results are waiting", reached.Load())
			}
		case ahead:
			close(farAhead)
		}
		reached.Store(deal)
		return win(ctx, deal, memory)
	}))
	if len(lines) != deals {
		t.Fatalf("%d lines for %d deals", len(lines), deals)
	}
	for i, line := range lines {
		if line.Deal != uint32(i+1) || !slices.Equal(line.Moves, []string{"go", strconv.Itoa(i + 1)}) {
			t.Fatalf("line %d is %+v", i+1, line)
		}
	}
}

func TestAFullOutboxBringsForwardTheOutgrownDealItWaitsFor(t *testing.T) {
	const deals = 2 * outboxBytes / lineBytes
	lines := collect(t, jobOf(deals, 2, func(ctx context.Context, deal uint32, memory int64) search.Result[string] {
		if deal == 1 && memory < search.DefaultMemory {
			return search.Result[string]{Verdict: search.Unknown, Stopped: search.MemoryLimit, Elapsed: time.Hour}
		}
		return win(ctx, deal, memory)
	}))
	if len(lines) != deals || lines[0].Verdict != search.Winnable {
		t.Fatalf("%d lines, the first %+v", len(lines), lines[0])
	}
}

func TestAnErrorOrCancellingStopsEverySearchAndEmitsNoneOfThem(t *testing.T) {
	errFull := errors.New("full")
	for _, want := range []error{errFull, context.Canceled} {
		ctx, cancel := context.WithCancel(t.Context())
		var searching sync.WaitGroup
		searching.Add(3)
		job := jobOf(1000, 3, func(ctx context.Context, deal uint32, memory int64) search.Result[string] {
			searching.Done()
			if deal == 1 {
				searching.Wait()
				return win(ctx, deal, memory)
			}
			<-ctx.Done()
			return search.Result[string]{Verdict: search.Unknown, Stopped: search.Cancelled}
		})
		emitted := 0
		err := Run(ctx, job, func(Line) error {
			emitted++
			if want == errFull {
				return errFull
			}
			cancel()
			return nil
		})
		cancel()
		if !errors.Is(err, want) || emitted != 1 {
			t.Errorf("got %v after %d lines, want %v after one", err, emitted, want)
		}
	}
}

func TestLinesBehindASlowDealAreKeptAtOnceAndEmittedOnStopping(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job := jobOf(5, 2, func(ctx context.Context, deal uint32, memory int64) search.Result[string] {
		if deal != 2 {
			return win(ctx, deal, memory)
		}
		<-ctx.Done()
		return search.Result[string]{Verdict: search.Unknown, Stopped: search.Cancelled}
	})
	var kept, emitted []uint32
	job.Keep = func(line Line) error {
		if kept = append(kept, line.Deal); len(kept) == 4 {
			cancel()
		}
		return nil
	}
	err := Run(ctx, job, func(line Line) error { emitted = append(emitted, line.Deal); return nil })
	slices.Sort(kept)
	if want := []uint32{1, 3, 4, 5}; !errors.Is(err, context.Canceled) || !slices.Equal(kept, want) || !slices.Equal(emitted, want) {
		t.Errorf("kept %v and emitted %v, with error %v", kept, emitted, err)
	}
}

func TestThreadsAreCutToTheDealsAndTheMemory(t *testing.T) {
	for _, c := range []struct {
		player       string
		deals        uint32
		memory, want int64
	}{{Solver, 3, 1 << 30, 3}, {Solver, 50, 32 << 20, 4}, {Solver, 50, 1, 1}, {"fair", 50, 128 << 20, 2}, {"fair", 50, 1 << 30, 8}} {
		job := jobOf(c.deals, 8, win)
		job.Player, job.Limits.Memory = c.player, c.memory
		collect(t, job)
		if got := job.Game.(*scripted).workers.Load(); got != c.want {
			t.Errorf("%+v: %d threads", c, got)
		}
	}
}

func TestLines(t *testing.T) {
	job := jobOf(1, 1, func(context.Context, uint32, int64) search.Result[string] {
		return search.Result[string]{Verdict: search.Winnable, Elapsed: 1234567 * time.Nanosecond}
	})
	job.Setup = game.Setup{Game: "g", Rules: "r"}
	solved, _ := json.Marshal(collect(t, job)[0])
	if want := `{"game":"g","rules":"r","deal":1,"verdict":"winnable","nodes":0,"seconds":0.001235,"moves":[]}`; string(solved) != want {
		t.Errorf("got %s, want %s", solved, want)
	}
	job.Player = "book"
	if resigned := collect(t, job)[0]; resigned.Outcome != game.Lost || !resigned.Resigned || resigned.Nodes != nil {
		t.Errorf("a player who resigned gives %+v", resigned)
	}
}

func TestRangeEndsAtTheLastDealNumber(t *testing.T) {
	if got := slices.Collect(Deals{{math.MaxUint32 - 1, math.MaxUint32}}.All()); len(got) != 2 {
		t.Errorf("got %v", got)
	}
}

func TestHoldMemory(t *testing.T) {
	const budget = 100 << 20
	before := debug.SetMemoryLimit(-1)
	restore := HoldMemory(budget)
	HoldMemory(math.MaxInt64)
	if limit := debug.SetMemoryLimit(-1); limit < budget || limit > budget*1.1+32<<20 {
		t.Errorf("the limit is %d", limit)
	}
	restore()
	if debug.SetMemoryLimit(-1) != before {
		t.Error("the limit was not restored")
	}
}
