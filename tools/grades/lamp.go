package main

import (
	"context"
	"fmt"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// countUnknown counts the openings that the lamp leaves at "not known", after its first look and after its long one.
func countUnknown(ctx context.Context, g game.Game, tables []*record.Table) {
	afterFirst, afterLong := 0, 0
	for _, t := range tables {
		if analysis.LightLamp(ctx, g.NewCoach(), t).Light != finding.NotKnown {
			continue
		}
		afterFirst++
		if analysis.KeepLooking(ctx, g.NewCoach(), t).Light == finding.NotKnown {
			afterLong++
		}
	}
	fmt.Printf("%d openings: %d not known after one budget, and %d after %d more\n", len(tables), afterFirst, afterLong, analysis.LongLookBudgets)
}
