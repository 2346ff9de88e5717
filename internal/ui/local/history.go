// Package local is what the faces that run on the player's machine share: the history on disk, and how a terminal sits down.
package local

import (
	"context"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/store"
)

// OpenHistory returns the history in dir, as store.Open finds it.
// Along with an error it returns one that keeps nothing and says why, so that play can go on.
func OpenHistory(dir string) (*history.History, error) {
	onDisk, err := store.Open(dir)
	if err != nil {
		return history.Unavailable(err), err
	}
	return onDisk.History, nil
}

// Until returns a history whose long jobs stop when ctx ends.
func Until(ctx context.Context, stored play.History) play.History {
	if whole, ok := stored.(*history.History); ok {
		return whole.Until(ctx)
	}
	return stored
}
