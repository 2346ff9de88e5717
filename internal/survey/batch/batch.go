// Package batch works through many deals on several threads, under one memory
// budget for the whole process.
//
// The threads split the budget evenly. A deal that outgrows its share is put
// aside and searched again by fewer threads with larger shares, and in the end
// alone with all of it, so that no answer depends on the number of threads.
package batch

import (
	"cmp"
	"context"
	"io"
	"iter"
	"runtime"
	"runtime/debug"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// Solver is the name of the player that sees every card.
const Solver = "solver"

// Each new try at an outgrown deal has this many times the memory.
const escalation = 4

// Job is a set of deals and who is to work on them.
type Job struct {
	Game    game.Game
	Setup   game.Setup       // the rules and ranks
	Deals   iter.Seq[uint32] // never advanced during a call of emit
	Count   int64            // how many Deals yields
	Player  string           // Solver if empty, or a name that Game.NewPlayer knows
	Limits  search.Limits    // Time and Nodes for each deal, Memory for the process
	Threads int              // zero means one for each core
	Ordered bool             // emit in the order of Deals, rather than as each ends

	Without []string // pruning rules that the solver is to go without
	Explain bool     // give a loss its short reason
	Refine  Refinements
	// Outside, if set, makes each thread's player. One that is an io.Closer is closed after its last game.
	Outside func() game.Player

	// Keep, if set, gets each line as its deal ends, before it waits its turn for emit.
	// A run that stops early still emits what was kept, passing over the other deals.
	Keep func(Line) error
}

// Run hands emit one line for each deal, one call at a time. It stops at the
// first error, or with the context's: a search that was cut short gives no line.
func Run(ctx context.Context, job Job, emit func(Line) error) error {
	if job.Limits.Memory <= 0 {
		job.Limits.Memory = search.DefaultMemory
	}
	defer HoldMemory(job.Limits.Memory)()
	next, stop := iter.Pull(job.Deals)
	defer stop()

	out := newOutbox(job, emit)
	fresh := &source{next: next}
	for {
		threads := job.threads()
		outgrown, err := runRound(ctx, job, threads, fresh, out)
		for err == nil && len(outgrown) > 0 {
			debug.FreeOSMemory()
			threads = min(max(threads/escalation, 1), len(outgrown))
			outgrown, err = runRound(ctx, job, threads, &source{again: outgrown}, out)
		}
		if err != nil && job.Keep != nil {
			return cmp.Or(err, out.drain())
		}
		if err != nil || fresh.dry {
			return err
		}
		debug.FreeOSMemory()
	}
}

func (j Job) solves() bool { return j.Outside == nil && (j.Player == "" || j.Player == Solver) }

func (j Job) threads() int {
	wanted, least := int64(j.Threads), int64(playerMemory)
	if wanted <= 0 {
		wanted = int64(runtime.GOMAXPROCS(0))
	}
	if j.solves() {
		least = leastSolverMemory
	}
	return int(max(min(wanted, j.Count, j.Limits.Memory/least), 1))
}

// worker does one deal after another, in memory that it keeps between them.
type worker struct {
	job    *Job
	limits search.Limits
	solver game.Solver // nil if there is a player
	player game.Player
}

func (j *Job) newWorker(memory int64) (w worker, err error) {
	w = worker{job: j, limits: j.Limits}
	switch {
	case j.Outside != nil:
		w.player = j.Outside()
	case j.solves():
		w.solver, w.limits.Memory = j.Game.NewSolver(), memory
		err = w.solver.Disable(j.Without)
	default:
		w.player, err = j.Game.NewPlayer(j.Player)
	}
	return w, err
}

func (w worker) work(ctx context.Context, deal uint32) (Line, error) {
	setup := w.job.Setup
	setup.Deal = deal
	start, err := w.job.Game.Start(setup)
	if err != nil {
		return Line{}, err
	}
	if w.solver == nil {
		return play(ctx, w.player, start)
	}
	line := Solve(ctx, w.solver, start, w.limits)
	if line.Stopped == search.Cancelled {
		return line, ctx.Err()
	}
	if w.job.Explain {
		line.Explain(w.solver, start)
	}
	line.Refine(ctx, w.job.Game, start, w.limits, w.job.Refine)
	return line, nil
}

func (w worker) close() {
	if closer, ok := w.player.(io.Closer); ok {
		_ = closer.Close() // its games are in
	}
}
