package cartwheel

import (
	_ "embed"
	"errors"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
)

// wheelDaily has one deal a line, for ten years of days. It was written once
// by tools/daily, and must never change.
//
//go:embed daily.txt
var wheelDaily string

func (g Game) Daily(setup game.Setup, day int) (uint32, error) {
	start, err := adapt.StartDaily(g, setup, wheelDaily, day)
	if err != nil {
		return 0, err
	}
	if start.Setup().Rules != adapt.DefaultRules {
		return 0, errors.New(words.CartwheelDailyRules)
	}
	return start.Setup().Deal, nil
}
