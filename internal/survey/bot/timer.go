package bot

import (
	"sync/atomic"
	"time"
)

// afterRunning calls expire once this process has run for the limit, unless stop is called first. Stop reports whether it was.
//
// A plain timer would go on while the survey is stopped with Ctrl-Z, and blame the bot on fg. So this one counts
// the ticks of a ticker, which drops those that it misses: a stop of any length costs the bot one tick.
func afterRunning(limit time.Duration, expire func()) (stop func() bool) {
	const ticks = 50
	ticker := time.NewTicker(max(limit/ticks, 1))
	stopped := make(chan struct{})
	var settled atomic.Bool
	go func() {
		defer ticker.Stop()
		for range ticks {
			select {
			case <-ticker.C:
			case <-stopped:
				return
			}
		}
		if settled.CompareAndSwap(false, true) {
			expire()
		}
	}()
	return func() bool {
		close(stopped)
		return settled.CompareAndSwap(false, true)
	}
}
