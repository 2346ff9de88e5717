package survey

import (
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/survey/batch"
)

// Players names those that a survey can run, from the strongest down.
func Players() []string { return append([]string{batch.Solver}, games.Players()...) }

// CheckOutsideName refuses a name that a file cannot hold, or that would pool an outside player's games with ours.
func CheckOutsideName(name string) error {
	switch {
	case !plainName(name):
		return fmt.Errorf("a player's name has 1 to %d printable characters", maxPlayerName)
	case slices.Contains(Players(), strings.ToLower(name)):
		return fmt.Errorf("%s is a built-in player; give the bot another name", name)
	}
	return nil
}
