// Package store keeps a player's games on disk, one file each. Any number of
// processes may share a store, and any of them may be killed at any moment.
package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/adrg/xdg"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

const (
	gamesFolder   = "games"
	damagedFolder = "damaged"
	extension     = ".txt"
)

// Store is a data directory. It is safe for concurrent use.
type Store struct {
	*directory
	ctx context.Context // stops work on the whole history
}

type directory struct {
	dir     string
	open    record.Opener
	writing sync.Mutex

	reporting sync.Mutex
	problems  []Problem
	reported  map[string]bool
}

// Open returns the store in dir or, if that is empty, in PATIENCE_HOME or the platform's data
// directory. Nothing is written until the first save, so a read-only history can still be read.
func Open(dir string, open record.Opener) (*Store, error) {
	if dir == "" {
		dir = os.Getenv("PATIENCE_HOME")
	}
	if dir == "" {
		dir = filepath.Join(xdg.DataHome, "patience")
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("cannot keep games in %s: it is a file, not a folder; set PATIENCE_HOME to a folder", dir)
	}
	return &Store{&directory{dir: dir, open: open, reported: map[string]bool{}}, context.Background()}, nil
}

// Until returns the same store, whose Each, Export and Import stop when ctx ends. A save or a load always finishes.
func (s *Store) Until(ctx context.Context) *Store { return &Store{s.directory, ctx} }

// Dir returns the data directory, which may not exist yet.
func (s *Store) Dir() string { return s.dir }

// Save stores a table's record durably, makes it the game in hand, and returns it as stored, for
// Table.Saved. A new ID there means that another copy had moved on, and that both games are kept.
// After an error no stored game is harmed, and a later save may succeed.
func (s *Store) Save(r record.Record) (record.Record, error) {
	if r.ID != "" && !record.ValidID(r.ID) {
		return r, fmt.Errorf("%.40q is not a game's ID", r.ID)
	}
	s.current() // if it is lost, this save would replace it with one that forgets the other kinds of game
	err := s.locked(func() error {
		saved := r
		var stored *record.Record
		if r.ID != "" {
			switch held, err := s.read(r.ID); {
			case err == nil:
				stored = &held
			case !errors.Is(err, fs.ErrNotExist) && !s.setAsideLocked(r.ID, err):
				saved.ID = "" // that file stays, so this game needs another
			}
		}
		saved = record.Revise(saved, stored, time.Now())
		if err := s.replace(s.fileOf(saved)); err != nil {
			return err
		}
		r = saved
		return s.updateCurrent(func(c history.Current) history.Current { return c.With(saved) })
	})
	return r, err
}

// SaveTable saves the game on a table, which takes on the identity that it was stored under.
func (s *Store) SaveTable(t *record.Table) error {
	saved, err := s.Save(t.Record())
	t.Saved(saved)
	return err
}

// Keep stores a record for later, without taking it in hand, unless its ID is already here.
func (s *Store) Keep(r record.Record) error {
	if !record.ValidID(r.ID) {
		return fmt.Errorf("%.40q is not a game's ID", r.ID)
	}
	return s.locked(func() error {
		if exists(s.path(r.ID)) {
			return nil
		}
		return s.replace(s.fileOf(r))
	})
}

// Load opens a stored game. If there is none with that ID, its error is fs.ErrNotExist.
func (s *Store) Load(id string) (*record.Table, error) {
	if !record.ValidID(id) {
		return nil, fmt.Errorf("no game has the ID %.40q: %w", id, fs.ErrNotExist)
	}
	t, err := s.replay(id)
	if err != nil {
		s.setAside(id, err)
		return nil, fmt.Errorf("%s: %w", s.path(id), err)
	}
	return t, nil
}
