package cli

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/words"
)

// withHistory opens the player's stored games for use, and then names any that were damaged.
func withHistory(cmd *cobra.Command, use func(*store.Store) error) error {
	stored, err := store.Open("")
	if err != nil {
		return err
	}
	err = use(stored)
	for _, problem := range stored.Problems() {
		warn(cmd, problem)
	}
	return err
}

// withdrawClaims takes a record as it was given and as a search has left it. If the one claimed
// a loss and the other has a win, the stored games of that deal lose their claims too.
func withdrawClaims(cmd *cobra.Command, given record.Record, searched *record.Table) {
	if !given.ClaimsALoss() {
		return
	}
	err := withHistory(cmd, func(stored *store.Store) error { return stored.WithdrawClaims(searched.Record()) })
	if err != nil {
		warn(cmd, err)
	}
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
			return errors.New(words.NoSuchFileOrGame(name))
		} else if err != nil {
			return err
		}
		return inFile(name, read(strings.NewReader(t.Record().String())))
	})
}
