package store

import (
	"os"

	"github.com/patience/patience/internal/record"
)

// WriteUnsynced leaves the file that Save would, fast enough to build a benchmark's history.
func (s *Store) WriteUnsynced(r record.Record) error {
	f := s.fileOf(r)
	return os.WriteFile(f.path, []byte(f.text), 0o600)
}
