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

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

// Storage holds texts by key: "game/ID" is a record, "hand/SLOT" is the ID of the record that was saved
// last in one of record.Slot's slots, and "hand/" is that of any. Its caller keeps other tabs out.
type Storage interface {
	// Get returns an empty text for a key that has none.
	Get(key string) (string, error)
	// Read visits the entries whose keys begin with a prefix.
	Read(prefix string, visit func(key, text string)) error
	// Write stores all of the entries, or none. An empty text deletes its key.
	Write(entries map[string]string) error
}

const (
	gamePrefix    = "game/"
	currentPrefix = "hand/"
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
	r := t.Record()
	text, err := h.storage.Get(gamePrefix + r.ID)
	if err != nil {
		return err
	}
	var stored *record.Record
	if text != "" {
		if held, sound := h.parse(r.ID, text, nil); sound {
			stored = &held
		} else {
			r.ID = ""
		}
	}
	saved := record.Revise(r, stored, time.Now())
	err = h.storage.Write(map[string]string{gamePrefix + saved.ID: saved.String(), currentPrefix + saved.Slot(): saved.ID, currentPrefix: saved.ID})
	if err == nil {
		t.Saved(saved)
	}
	return err
}

// Keep stores a record for later, without taking it in hand, unless its ID is already here.
func (h *History) Keep(r record.Record) error {
	if text, err := h.storage.Get(gamePrefix + r.ID); text != "" || err != nil {
		return err
	}
	return h.storage.Write(map[string]string{gamePrefix + r.ID: r.String()})
}

// InHand opens the record last saved in one slot or, if slot is empty, in any. It is nil if there is none.
func (h *History) InHand(slot string) *record.Table {
	id, _ := h.storage.Get(currentPrefix + slot) // the save that follows reports storage that fails
	t, _ := h.Load(id)
	return t
}

// Load opens a stored game.
func (h *History) Load(id string) (*record.Table, error) {
	text, err := h.storage.Get(gamePrefix + id)
	if text == "" {
		return nil, cmp.Or(err, errors.New("that game is not in this browser's storage"))
	}
	r, err := record.ParseRecord(text)
	var t *record.Table
	if err == nil {
		t, err = h.open(r)
	}
	if err != nil {
		h.warn(id, err)
	}
	return t, err
}

// Each visits every stored game that can be read, in no order. The records take turns in one slice of moves:
// collecting a slice for each took most of a list's time.
func (h *History) Each(visit func(record.Record)) error {
	room := make([]string, 0, 4096)
	return h.storage.Read(gamePrefix, func(key, text string) {
		if r, sound := h.parse(strings.TrimPrefix(key, gamePrefix), text, room); sound {
			visit(r)
		}
	})
}

// Export writes every game, as history.Export does.
func (h *History) Export(w io.Writer) (int, error) { return history.Export(h, w) }

// Import merges records, as history.Import does. If storage is full, it takes none.
func (h *History) Import(r io.Reader) (record.Imported, error) {
	games := &changedStorage{record.MemoryStorage{}, h.warned, map[string]string{}}
	var current history.Current
	err := h.storage.Read(currentPrefix, func(key, id string) {
		current = append(current, history.Pointer{Slot: strings.TrimPrefix(key, currentPrefix), ID: id})
	})
	hold := func(r record.Record) {
		r.Moves = slices.Clone(r.Moves)
		games.MemoryStorage.Put(r)
	}
	if err = cmp.Or(err, h.Each(hold)); err != nil {
		return record.Imported{}, err
	}
	count, update, faults := history.Import(games, current, r, h.open)
	for _, p := range update(current) {
		games.changes[currentPrefix+p.Slot] = p.ID
	}
	if err := h.storage.Write(games.changes); err != nil {
		return record.Imported{}, err
	}
	return count, faults
}

// changedStorage gathers what an import changes, to be written at one stroke.
type changedStorage struct {
	record.MemoryStorage
	unreadable map[string]bool
	changes    map[string]string
}

func (s *changedStorage) Get(id string) *record.Record {
	if s.unreadable[id] {
		return &record.Record{ID: id}
	}
	return s.MemoryStorage.Get(id)
}

func (s *changedStorage) Put(r record.Record) {
	s.changes[gamePrefix+r.ID] = r.String()
	s.MemoryStorage.Put(r)
}

func (s *changedStorage) Delete(id string) {
	s.changes[gamePrefix+id] = ""
	s.MemoryStorage.Delete(id)
}

// Warnings names the stored games that have failed to open since it was last called, each only once.
func (h *History) Warnings() []string {
	warnings := h.warnings
	h.warnings = nil
	return warnings
}

func (h *History) parse(id, text string, room []string) (record.Record, bool) {
	r, err := record.ParseSaved(text, room)
	if err != nil {
		h.warn(id, err)
	}
	return r, err == nil
}

func (h *History) warn(id string, fault error) {
	if !h.warned[id] {
		h.warned[id] = true
		h.warnings = append(h.warnings, fmt.Sprintf("the stored game %s cannot be opened, and was left as it is: %v", id, fault))
	}
}
