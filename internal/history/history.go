// Package history is all of a person's games, over a Storage on disk or in a browser. It saves, merges
// and exports them, and derives from them each game's standing, the lists, the statistics,
// the calendar of daily deals and the progress at puzzles.
package history

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Source is what lists and figures are derived from. It reports for itself any game that it cannot open.
type Source interface {
	// Each visits every stored record, one at a time and in no order.
	Each(visit func(record.Record)) error
	// Load replays a stored record.
	Load(id string) (*record.Table, error)
}

// History is a player's games. It is safe for concurrent use if its Storage is.
type History struct {
	storage  Storage
	problems *problemLog
	ctx      context.Context // stops work on the whole history
}

// New returns the history that a storage keeps.
func New(storage Storage) *History {
	return &History{storage, &problemLog{named: map[string]bool{}}, context.Background()}
}

// Until returns the same history, whose Each, Export and Import stop when ctx ends. A save or a load always finishes.
func (h *History) Until(ctx context.Context) *History { return &History{h.storage, h.problems, ctx} }

// Each visits every stored game, one at a time and in no order, and keeps none in memory.
// Those that cannot be read are left to Problems.
func (h *History) Each(visit func(record.Record)) error { return h.scan(h.ctx, visit, h.setAside) }

func (h *History) scan(ctx context.Context, visit func(record.Record), faulty func(id string, fault error)) error {
	var visiting sync.Mutex
	return h.storage.Each(ctx, func(entry Entry) {
		r, err := parse(entry)
		if err != nil {
			faulty(entry.ID, err)
			return
		}
		visiting.Lock()
		defer visiting.Unlock()
		visit(r)
	})
}

// Load opens a stored game. If there is none with that ID, its error is fs.ErrNotExist.
func (h *History) Load(id string) (*record.Table, error) {
	if !record.ValidID(id) {
		return nil, noSuchID(id)
	}
	t, err := h.replay(id)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, noSuchID(id)
	}
	if err != nil {
		h.setAside(id, err)
		return nil, fmt.Errorf("%s: %w", h.storage.Name(id), err)
	}
	return t, nil
}

// noSuchID is fs.ErrNotExist in a player's words.
type noSuchID string

func (id noSuchID) Error() string { return words.NoGameHasID(string(id)) }
func (noSuchID) Unwrap() error    { return fs.ErrNotExist }

func (h *History) read(id string) (record.Record, error) { return parse(h.storage.Read(id)[0]) }

func (h *History) replay(id string) (*record.Table, error) {
	r, err := h.read(id)
	if err != nil {
		return nil, err
	}
	return games.Open(r)
}

// unreadable is the fault of a game that the storage would not give up, which says nothing of its text.
type unreadable struct{ error }

func (u unreadable) Unwrap() error { return u.error }

// parse takes a text that is as it was saved on trust. It replays any other, and takes its losses for claims.
func parse(entry Entry) (record.Record, error) {
	if entry.Err != nil {
		return record.Record{}, unreadable{entry.Err}
	}
	read := record.ParseRecord
	if entry.Intact {
		read = record.ParseOwn
	}
	r, err := read(entry.Text)
	switch {
	case err != nil:
		return r, err
	case r.ID != entry.ID || r.Revision == 0:
		return r, errors.New(words.NotSavedHere)
	case entry.Intact:
		return r, nil
	}
	t, err := games.Open(r)
	if err != nil {
		return r, err
	}
	return t.Record(), nil
}

func entryOf(r record.Record) Entry { return Entry{ID: r.ID, Text: r.String()} }
