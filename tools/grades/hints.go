package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// timeHints follows hints to the end of each game, asking a new coach each time as a
// new process would. Every tenth hint is timed again without the record's plan.
func timeHints(ctx context.Context, g game.Game, tables []*record.Table) {
	var planned, bare []time.Duration
	for _, t := range tables {
		for t.Position().Outcome() == game.Playing {
			var hint game.Hint
			timed(&planned, func() { hint = must(analysis.Advise(ctx, g.NewCoach(), t)) })
			if len(planned)%10 == 0 {
				afresh := must(record.Open(g, record.Record{Setup: t.Setup(), Moves: t.Moves()}))
				timed(&bare, func() { must(analysis.Advise(ctx, g.NewCoach(), afresh)) })
			}
			must(t, t.Play(hint.Move))
		}
	}
	fmt.Printf("%d hints with the plan kept: %s\n%d without: %s\n", len(planned), spread(planned), len(bare), spread(bare))
}

func spread(times []time.Duration) string {
	slices.Sort(times)
	at := func(percent int) time.Duration { return times[(len(times)-1)*percent/100].Round(10 * time.Microsecond) }
	return fmt.Sprintf("median %v, 95th percentile %v, longest %v", at(50), at(95), at(100))
}
