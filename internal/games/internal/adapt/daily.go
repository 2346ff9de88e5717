package adapt

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// StartDaily lays out a day's deal. The table repeats, both after its end and before its start.
func StartDaily(game game.Game, setup game.Setup, deals string, day int) (game.Position, error) {
	days := strings.Fields(deals)
	deal, err := strconv.ParseUint(days[(day%len(days)+len(days))%len(days)], 10, 32)
	if err != nil {
		return nil, fmt.Errorf("the table of daily deals is damaged: %w", err)
	}
	setup.Deal = uint32(deal)
	return game.Start(setup)
}

// DefaultRules is the rule set that every game has, and plays unless told otherwise.
const DefaultRules = "book"

// CheckDeal refuses a setup with neither a number nor a layout.
func CheckDeal(setup game.Setup) error {
	if setup.Deal == 0 && setup.Layout == nil {
		return errors.New(words.DealNumbers)
	}
	return nil
}
