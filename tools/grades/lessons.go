package main

import (
	"context"
	"fmt"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// timeLessons follows hints through each deal that the lamp wins, with a new coach for each call. At a table the
// game's memory is kept; a script keeps only the plan. From move 30 on, it marks every move at each fifth position.
func timeLessons(ctx context.Context, g game.Game, tables []*record.Table) {
	var atTable, inScript, marking []time.Duration
	var won, decisions, keyless, marked, unknown int
	for _, t := range tables {
		lamp := analysis.LightLamp(ctx, g.NewCoach(), t)
		if lamp.Light != finding.CanBeWon {
			continue
		}
		won++
		for t.Position().Outcome() == game.Playing {
			var advice game.Advice
			timed(&atTable, func() { advice = must(analysis.HintFromSimplestWin(ctx, g.NewCoach(), t)) })
			if advice.Clue.Found() {
				decisions++
			}
			must(t, t.Play(advice.Move))
		}
		for i := range lamp.Solution {
			script := must(record.Open(g, record.Record{Setup: t.Setup(), Moves: lamp.Solution[:i], Plan: lamp.Solution[i:]}))
			timed(&inScript, func() {
				if must(analysis.HintFromKnownWin(ctx, g.NewCoach(), script.Clone())).Safe == nil {
					keyless++
				}
			})
			if i < 30 || i%5 != 0 {
				continue
			}
			timed(&marking, func() {
				for _, choice := range must(analysis.Choices(ctx, g.NewCoach(), script)) {
					marked++
					if words.MoveVerdict(choice.Verdict) == "not known" {
						unknown++
					}
				}
			})
		}
	}
	fmt.Printf("%d wins, with %.1f decisions each\n", won, float64(decisions)/float64(won))
	fmt.Printf("%d hints at a table: %s\n", len(atTable), spread(atTable))
	fmt.Printf("%d in a script, %d of them with no key: %s\n", len(inScript), keyless, spread(inScript))
	fmt.Printf("%d positions marked, %d of their %d moves not known: %s\n", len(marking), unknown, marked, spread(marking))
}

func timed(times *[]time.Duration, work func()) {
	began := cpuTime()
	work()
	*times = append(*times, cpuTime()-began)
}
