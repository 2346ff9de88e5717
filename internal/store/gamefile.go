package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"strings"

	"github.com/patience/patience/internal/record"
)

func (s *Store) path(id string) string { return filepath.Join(s.dir, gamesFolder, id+extension) }

// fileOf ends the record with a comment that vouches for it, so that it need not be replayed to be counted.
func (s *Store) fileOf(r record.Record) file {
	text := r.String()
	return file{s.path(r.ID), text + seal(text)}
}

func seal(text string) string { return fmt.Sprintf("# crc32 %08x\n", crc32.ChecksumIEEE([]byte(text))) }

// read replays a stored game only if its file is not as it was saved.
func (s *Store) read(id string) (record.Record, error) {
	text, err := readFile(s.path(id), record.MaxRecordBytes+1)
	if err != nil {
		return record.Record{}, err
	}
	var r record.Record
	sealed := strings.HasSuffix(text, seal(text[:max(strings.LastIndexByte(text, '#'), 0)]))
	if sealed {
		r, err = record.ParseSaved(text, nil)
	} else {
		r, err = record.ParseRecord(text)
	}
	switch {
	case err != nil:
		return r, err
	case r.ID != id || r.Revision == 0:
		return r, errors.New("it was cut short, or was not saved here under this name (patience import takes such a file)")
	case sealed:
		return r, nil
	}
	t, err := s.open(r)
	if err != nil {
		return r, err
	}
	return t.Record(), nil
}

func (s *Store) replay(id string) (*record.Table, error) {
	r, err := s.read(id)
	if err != nil {
		return nil, err
	}
	return s.open(r)
}
