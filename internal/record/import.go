package record

import (
	"errors"
	"fmt"
	"io"
	"time"
)

const (
	// maxRefused is how many faulty records an import names before it gives up on the file.
	maxRefused = 100
	// A batch is read before the storage is locked, so that a slow pipe never holds up a player's save.
	batchRecords = 64
)

// Imported counts what became of the records in an import.
type Imported struct {
	Added     int `json:"added"`
	Continued int `json:"continued"` // brought something new to a game that was held
	Known     int `json:"known"`     // brought nothing new
	Refused   int `json:"refused"`
}

func (c *Imported) note(added, changed bool) {
	switch {
	case added:
		c.Added++
	case changed:
		c.Continued++
	default:
		c.Known++
	}
}

// Import merges a stream of records into a history, doubling no game and losing no move.
// Any set of exports gives the same history, in any order and any number of times.
// It takes every sound record; its error names the others, a line each.
func Import(storage Storage, r io.Reader, open Opener, now time.Time) (Imported, error) {
	m := merger{storage: storage, now: now.UTC().Truncate(time.Microsecond), deals: map[string][]string{}, crowded: map[string]*lineIndex{}}
	if err := storage.Each(m.index); err != nil {
		return Imported{}, err
	}
	source := importSource{records: NewRecordReader(r), open: open}
	var failure error
	for batch := source.batch(); len(batch) > 0; batch = source.batch() {
		before := m.count
		failure = storage.Change(func() {
			for _, r := range batch {
				m.merge(r)
			}
		})
		if failure != nil {
			m.count = before
			break
		}
	}
	faults := source.faults
	m.count.Refused = len(faults)
	if len(faults) == maxRefused {
		faults = append(faults, fmt.Errorf("stopped at line %d, after %d faulty records", source.records.Line(), maxRefused))
	}
	return m.count, errors.Join(append(faults, failure)...)
}

type importSource struct {
	records *RecordReader
	open    Opener
	faults  []error
}

// batch returns the next records that replay, in their canonical spelling.
func (s *importSource) batch() (batch []Record) {
	for moves := 0; len(batch) < batchRecords && moves < MaxMoves && len(s.faults) < maxRefused; {
		record, err := s.records.Next()
		if err == io.EOF {
			break
		}
		if err != nil {
			s.faults = append(s.faults, err)
		} else if t, err := s.open(record); err != nil {
			s.faults = append(s.faults, fmt.Errorf("the record at line %d: %w", s.records.Line(), err))
		} else {
			batch, moves = append(batch, t.Record()), moves+len(t.steps)+len(record.Plan)
		}
	}
	return batch
}
