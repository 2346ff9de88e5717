package games

import (
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/table"
)

// Each table has one deal a line, for ten years of days. They were written once
// by tools/daily, and must never change.
var (
	//go:embed daily/gaps.txt
	gapsDaily string
	//go:embed daily/cartwheel.txt
	wheelDaily string
)

// Daily serves any rules under which the first tableau plays as it does by the book.
func (g gapsGame) Daily(setup table.Setup, day int) (uint32, error) {
	start, err := startDaily(g, setup, gapsDaily, day)
	if err != nil {
		return 0, err
	}
	if p := asGaps(start); p.Rules().LockedTwos || p.Rules().FixedSuits || p.Ranks() != gaps.MaxRanks {
		return 0, errors.New("the daily deal is proved winnable only with 13 ranks, free 2s and any suit in any row; " + askForWinnable)
	}
	return start.Setup().Deal, nil
}

func (g wheelGame) Daily(setup table.Setup, day int) (uint32, error) {
	start, err := startDaily(g, setup, wheelDaily, day)
	if err != nil {
		return 0, err
	}
	if start.Setup().Rules != defaultRules {
		return 0, errors.New("the daily deal is proved winnable only under the book's rules; " + askForWinnable)
	}
	return start.Setup().Deal, nil
}

const askForWinnable = "ask for a winnable deal instead"

// startDaily lays out a day's deal. The table repeats, both after its end and before its start.
func startDaily(game table.Game, setup table.Setup, deals string, day int) (table.Position, error) {
	days := strings.Fields(deals)
	deal, err := strconv.ParseUint(days[(day%len(days)+len(days))%len(days)], 10, 32)
	if err != nil {
		return nil, fmt.Errorf("the table of daily deals is damaged: %w", err)
	}
	setup.Deal = uint32(deal)
	return game.Start(setup)
}
