package gaps

import (
	_ "embed"
	"errors"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
)

// gapsDaily has one deal a line, for ten years of days. It was written once
// by tools/daily, and must never change.
//
//go:embed daily.txt
var gapsDaily string

// Daily serves any rules under which the first tableau plays as it does by the book.
func (g Game) Daily(setup game.Setup, day int) (uint32, error) {
	start, err := adapt.StartDaily(g, setup, gapsDaily, day)
	if err != nil {
		return 0, err
	}
	if p := asGaps(start); p.Rules().LockedTwos || p.Rules().FixedSuits || p.Ranks() != gaps.MaxRanks {
		return 0, errors.New(words.GapsDailyRules)
	}
	return start.Setup().Deal, nil
}
