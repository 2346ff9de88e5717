// Package store keeps a player's history on disk, one file for each game. Any number of
// processes may share a store, and any of them may be killed at any moment.
package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/words"
)

// Store is the history in a data directory. It is safe for concurrent use.
type Store struct {
	*history.History
	dir string
}

// Open returns the store in dir or, if that is empty, in PATIENCE_HOME or the platform's data
// directory. Nothing is written until the first save, so a read-only history can still be read.
func Open(dir string) (*Store, error) {
	if dir == "" {
		dir = os.Getenv("PATIENCE_HOME")
	}
	if dir == "" {
		dir = filepath.Join(xdg.DataHome, "patience")
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, errors.New(words.HomeIsAFile(dir))
	}
	return &Store{history.New(NewFolder(dir)), dir}, nil
}

// Dir returns the data directory, which may not exist yet.
func (s *Store) Dir() string { return s.dir }
