package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/store"
)

// withHistory opens the player's stored games for use, and then names any that were damaged.
func withHistory(cmd *cobra.Command, use func(*store.Store) error) error {
	stored, err := store.Open("", games.Open)
	if err != nil {
		return err
	}
	err = use(stored)
	for _, problem := range stored.Problems() {
		warn(cmd, problem)
	}
	return err
}

// readStored hands read the record of a stored game. After GAME, "last" is the last of that game.
func readStored(cmd *cobra.Command, name string, read func(io.Reader) error) error {
	return withHistory(cmd, func(stored *store.Store) error {
		kind := ""
		if g, err := games.Find(cmd.Flags().Arg(0)); err == nil {
			kind = g.About().Name
		}
		t, err := history.Find(stored, name, kind)
		if errors.Is(err, history.ErrNoSuchGame) {
			return fmt.Errorf("%s: no such file, and no stored game has an id that begins so; 'patience games' lists them", name)
		} else if err != nil {
			return err
		}
		return inFile(name, read(strings.NewReader(t.Record().String())))
	})
}
