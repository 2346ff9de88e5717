// Package local is what the faces that run on the player's machine share: the history on disk, and how a terminal sits down.
package local

import (
	"context"
	"io"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
)

// OpenHistory returns the history in dir, as store.Open finds it.
// Along with an error it returns one that keeps nothing and says why, so that play can go on.
func OpenHistory(dir string) (play.History, error) {
	onDisk, err := store.Open(dir, games.Open)
	if err != nil {
		return noHistory{err}, err
	}
	return onDisk, nil
}

// Until returns a history whose long jobs stop when ctx ends.
func Until(ctx context.Context, history play.History) play.History {
	if onDisk, ok := history.(*store.Store); ok {
		return onDisk.Until(ctx)
	}
	return history
}

type noHistory struct{ why error }

func (h noHistory) SaveTable(*record.Table) error             { return h.why }
func (h noHistory) Keep(record.Record) error                  { return h.why }
func (h noHistory) InHand(string) *record.Table               { return nil }
func (h noHistory) Load(string) (*record.Table, error)        { return nil, h.why }
func (h noHistory) Each(func(record.Record)) error            { return h.why }
func (h noHistory) Export(io.Writer) (int, error)             { return 0, h.why }
func (h noHistory) Import(io.Reader) (record.Imported, error) { return record.Imported{}, h.why }
func (h noHistory) Warnings() []string                        { return nil }
