//go:build unix

package bot

import (
	"syscall"
	"testing"

	"github.com/patience/patience/internal/games"
)

// BenchmarkMove reports the processor time of this process alone: the rules, the JSON and the pipes, but not the bot.
func BenchmarkMove(b *testing.B) {
	spent := func() int64 {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	for _, name := range games.Names() {
		b.Run(name, func(b *testing.B) {
			player := botOf(b, "random")
			moves := 0
			before := spent()
			for deal := uint32(1); b.Loop(); deal++ {
				played, _, err := player.PlayOut(b.Context(), startOf(b, name, deal))
				moves += len(played)
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(spent()-before)/1e3/float64(moves), "cpu-µs/move")
		})
	}
}
