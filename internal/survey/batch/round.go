package batch

import (
	"context"
	"sync"
	"time"

	"github.com/patience/patience/search"
)

// Ending a round idles threads for about the time of one large search, so an
// outgrown deal waits this many times as long as it ran before it ends one.
const waitFactor = 10

// task is a deal and its place in the order of the job.
type task struct {
	place int64
	deal  uint32
}

// source hands out either the job's new deals, or outgrown ones again.
type source struct {
	next  func() (uint32, bool) // nil for outgrown deals
	taken int64
	again []task
	dry   bool
}

func (s *source) take() (t task, ok bool) {
	if s.next != nil {
		t.place = s.taken
		t.deal, ok = s.next()
		s.taken++
	} else if ok = len(s.again) > 0; ok {
		t, s.again = s.again[0], s.again[1:]
	}
	s.dry = !ok
	return t, ok
}

// round is a stretch of work by a fixed number of threads with equal shares of memory.
type round struct {
	mu       sync.Mutex
	room     sync.Cond // signalled whenever a thread hands in a deal
	alone    bool
	source   *source
	out      *outbox
	outgrown []task
	retryAt  time.Time // when the first outgrown deal has waited long enough
	err      error
}

// runRound returns the deals that outgrew their share. By then its workers' memory is garbage.
func runRound(ctx context.Context, job Job, threads int, from *source, out *outbox) ([]task, error) {
	workers := make([]worker, threads)
	for i := range workers {
		var err error
		if workers[i], err = job.newWorker(job.Limits.Memory / int64(threads)); err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := &round{alone: threads == 1, source: from, out: out}
	r.room.L = &r.mu
	var group sync.WaitGroup
	for _, w := range workers {
		group.Go(func() {
			defer w.close()
			for t, ok := r.take(ctx); ok; t, ok = r.take(ctx) {
				line, err := w.work(ctx, t.deal)
				if !r.handIn(t, line, err) {
					cancel()
				}
			}
		})
	}
	group.Wait()
	return r.outgrown, r.err
}

func (r *round) take(ctx context.Context) (task, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// Only new deals wait for room: the outbox may be waiting for an outgrown one.
	isNew := r.source.next != nil
	for isNew && r.out.full() && r.err == nil && len(r.outgrown) == 0 {
		r.room.Wait()
	}
	if r.err == nil {
		r.err = ctx.Err()
	}
	if r.err != nil || isNew && len(r.outgrown) > 0 && (r.out.full() || time.Now().After(r.retryAt)) {
		return task{}, false
	}
	return r.source.take()
}

// handIn reports whether the round may go on.
func (r *round) handIn(t task, line Line, err error) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.room.Broadcast()
	switch {
	case r.err != nil:
	case err != nil:
		r.err = err
	case line.Stopped == search.MemoryLimit && !r.alone:
		if len(r.outgrown) == 0 {
			r.retryAt = time.Now().Add(time.Duration(waitFactor * line.Seconds * float64(time.Second)))
		}
		r.outgrown = append(r.outgrown, t)
	default:
		r.err = r.out.put(t.place, line)
	}
	return r.err == nil
}
