package cli

import (
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/store"
)

// withHistory opens the player's stored games for use, and then names any that were damaged.
func withHistory(cmd *cobra.Command, use func(*store.Store) error) error {
	history, err := store.Open("", games.Open)
	if err != nil {
		return err
	}
	err = use(history)
	for _, problem := range history.Problems() {
		warn(cmd, problem)
	}
	return err
}
