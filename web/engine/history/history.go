// Package history keeps a player's games in a browser's storage, as package store keeps them on disk.
package history

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/patience/patience/internal/record"
)

// Storage holds texts by key: "game/ID" is a record, "hand/GAME" is the ID of the game of that
// kind that was saved last, and "hand/" is that of any kind. Its caller keeps other tabs out.
type Storage interface {
	// Read returns the entries whose keys begin with a prefix.
	Read(prefix string) (map[string]string, error)
	// Write stores all of the entries, or none.
	Write(entries map[string]string) error
}

const (
	gamePrefix = "game/"
	handPrefix = "hand/"
)

// History serves one request at a time. A record that it cannot open is left where it is.
type History struct {
	storage  Storage
	open     record.Opener
	warnings []string
	warned   map[string]bool
}

// New returns the history that is kept in storage.
func New(storage Storage, open record.Opener) *History {
	return &History{storage: storage, open: open, warned: map[string]bool{}}
}

// SaveTable saves a game and takes it in hand. If another tab has moved on, it becomes a game of its own.
func (h *History) SaveTable(t *record.Table) error {
	rec := t.Record()
	entries, err := h.storage.Read(gamePrefix + cmp.Or(rec.ID, "/"))
	if err != nil {
		return err
	}
	var stored *record.Record
	if text, found := entries[gamePrefix+rec.ID]; found {
		if held, sound := h.parse(rec.ID, text); sound {
			stored = &held
		} else {
			rec.ID = ""
		}
	}
	saved := record.Revise(rec, stored, time.Now())
	err = h.storage.Write(map[string]string{gamePrefix + saved.ID: saved.String(), handPrefix + saved.Game: saved.ID, handPrefix: saved.ID})
	if err == nil {
		t.Saved(saved)
	}
	return err
}

// InHand opens the game last saved of one kind or, if game is empty, of any. It is nil if there is none.
func (h *History) InHand(game string) *record.Table {
	hand, _ := h.storage.Read(handPrefix) // the save that follows reports storage that fails
	id, found := hand[handPrefix+game]
	if !found {
		return nil
	}
	t, _ := h.Load(id)
	return t
}

// Load opens a stored game.
func (h *History) Load(id string) (*record.Table, error) {
	entries, err := h.storage.Read(gamePrefix + id)
	text, found := entries[gamePrefix+id]
	if err != nil || !found {
		return nil, cmp.Or(err, errors.New("that game is not in this browser's storage"))
	}
	rec, err := record.ParseRecord(text)
	var t *record.Table
	if err == nil {
		t, err = h.open(rec)
	}
	if err != nil {
		h.warn(id, err)
	}
	return t, err
}

// Each visits every stored game that can be read, in no order.
func (h *History) Each(visit func(record.Record)) error {
	entries, err := h.storage.Read(gamePrefix)
	for key, text := range entries {
		if record, sound := h.parse(strings.TrimPrefix(key, gamePrefix), text); sound {
			visit(record)
		}
	}
	return err
}

// Export writes every game, the oldest first, and returns how many there were.
func (h *History) Export(w io.Writer) (int, error) {
	var records []record.Record
	if err := h.Each(func(r record.Record) { records = append(records, r) }); err != nil {
		return 0, err
	}
	slices.SortFunc(records, func(a, b record.Record) int { return cmp.Or(a.Started.Compare(b.Started), cmp.Compare(a.ID, b.ID)) })
	texts := make([]string, len(records))
	for i, r := range records {
		texts[i] = r.String()
	}
	_, err := io.WriteString(w, strings.Join(texts, "\n"))
	return len(records), err
}

// Import merges a stream of records, as table.Import does. If storage is full, it takes none.
func (h *History) Import(r io.Reader) (record.Imported, error) {
	shelf := changedShelf{changes: map[string]string{}}
	if err := h.Each(func(r record.Record) { _ = shelf.MemoryShelf.Put(r) }); err != nil {
		return record.Imported{}, err
	}
	shelf.unreadable = h.warned
	count, faults := record.Import(&shelf, r, h.open, time.Now())
	if err := h.storage.Write(shelf.changes); err != nil {
		return record.Imported{}, err
	}
	return count, faults
}

// changedShelf gathers what an import puts, to be written at one stroke.
type changedShelf struct {
	record.MemoryShelf
	unreadable map[string]bool
	changes    map[string]string
}

func (s *changedShelf) Get(id string) *record.Record {
	if s.unreadable[id] {
		return &record.Record{ID: id} // it matches no game, but keeps the ID taken
	}
	return s.MemoryShelf.Get(id)
}

func (s *changedShelf) Put(r record.Record) error {
	s.changes[gamePrefix+r.ID] = r.String()
	return s.MemoryShelf.Put(r)
}

// Warnings names the stored games that have failed to open since it was last called, each only once.
func (h *History) Warnings() []string {
	warnings := h.warnings
	h.warnings = nil
	return warnings
}

func (h *History) parse(id, text string) (record.Record, bool) {
	record, err := record.ParseRecord(text)
	if err != nil {
		h.warn(id, err)
	}
	return record, err == nil
}

func (h *History) warn(id string, fault error) {
	if !h.warned[id] {
		h.warned[id] = true
		h.warnings = append(h.warnings, fmt.Sprintf("the stored game %s cannot be opened, and was left as it is: %v", id, fault))
	}
}
