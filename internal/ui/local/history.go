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
	return historyIn(onDisk), nil
}

type diskHistory struct{ store.Bounded }

func historyIn(s *store.Store) diskHistory { return diskHistory{s.Until(context.Background())} }

// Until returns a history whose long jobs stop when ctx ends.
func Until(ctx context.Context, history play.History) play.History {
	if h, ok := history.(diskHistory); ok {
		return diskHistory{h.Until(ctx)}
	}
	return history
}

func (h diskHistory) Warnings() []string {
	var warnings []string
	for _, problem := range h.Problems() {
		warnings = append(warnings, problem.Error())
	}
	return warnings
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
