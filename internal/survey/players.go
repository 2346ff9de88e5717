package survey

import (
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
)

// Players names those that a survey can run, from the strongest down.
func Players() []string { return append([]string{batch.Solver}, games.Players()...) }

// CheckOutsideName refuses a name that a file cannot hold, or that would pool an outside player's games with ours.
func CheckOutsideName(name string) error {
	switch {
	case !plainName(name):
		return errors.New(words.BotBadName(maxPlayerName))
	case slices.Contains(Players(), strings.ToLower(name)):
		return errors.New(words.BotNameTaken(name))
	}
	return nil
}
