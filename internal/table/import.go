package table

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
)

// maxRefused is how many faulty records an import names before it gives up on the file.
const maxRefused = 100

// Shelf is a player's history, wherever it is kept.
type Shelf interface {
	// Get returns the game with that ID, or nil.
	Get(id string) *Record
	// OfDeal returns the IDs of the games whose Setup has that Key.
	OfDeal(key string) []string
	// Put adds a game, or replaces the one with its ID.
	Put(Record) error
}

// Imported counts what became of the records in an import.
type Imported struct {
	Added     int `json:"added"`
	Continued int `json:"continued"` // replaced an earlier state of the same game
	Known     int `json:"known"`     // held already, at least as far on
	Refused   int `json:"refused"`
}

// Import merges a stream of records into a history, doubling no game and losing no move.
// It takes every sound record; its error names the others, a line each.
func Import(shelf Shelf, r io.Reader, open Opener, now time.Time) (Imported, error) {
	var count Imported
	var faults []error
	records := NewRecordReader(r)
	for {
		record, err := nextReplayed(records, open)
		switch {
		case err == io.EOF:
			return count, errors.Join(faults...)
		case len(faults) == maxRefused:
			return count, errors.Join(append(faults, fmt.Errorf("line %d: stopped here, after %d faulty records", records.Line(), maxRefused))...)
		case err != nil:
			count.Refused++
			faults = append(faults, err)
			continue
		}
		// Records with no times of their own keep the order of the file.
		now = now.UTC().Truncate(time.Microsecond).Add(time.Microsecond)
		if err := count.merge(shelf, record, now); err != nil {
			return count, errors.Join(append(faults, err)...)
		}
	}
}

func nextReplayed(records *RecordReader, open Opener) (Record, error) {
	record, err := records.Next()
	if err != nil {
		return Record{}, err
	}
	t, err := open(record)
	if err != nil {
		return Record{}, fmt.Errorf("the record at line %d: %w", records.Line(), err)
	}
	return t.Record(), nil
}

func (count *Imported) merge(shelf Shelf, r Record, now time.Time) error {
	held, known := findHeld(shelf, &r)
	tally := &count.Added
	switch {
	case known:
		count.Known++
		return nil
	case held != nil:
		tally = &count.Continued
		r.absorb(*held)
		r.ID, r.Revision = held.ID, max(r.Revision, held.Revision+1)
	}
	r.Revision = max(r.Revision, 1)
	if r.Updated.IsZero() {
		r.Updated = now
	}
	if r.Started.IsZero() {
		r.Started = r.Updated
	}
	if err := shelf.Put(r); err != nil {
		return err
	}
	*tally++
	return nil
}

// findHeld returns the game that r is a copy of (known) or a later state of.
// If there is none, it leaves r with an ID that is free.
func findHeld(shelf Shelf, r *Record) (held *Record, known bool) {
	key := r.Key()
	if r.ID != "" {
		if held = shelf.Get(r.ID); held == nil {
			return nil, false
		}
		if held.Key() == key {
			ahead, behind := r.covers(*held), held.covers(*r)
			if ahead || behind {
				return held, !ahead || behind && r.Revision <= held.Revision
			}
		}
	}
	// It has no identity, or has gone another way from its namesake: only its moves can place it.
	held = nil
	for _, id := range shelf.OfDeal(key) {
		switch other := shelf.Get(id); {
		case other == nil:
		case other.covers(*r):
			return other, true
		case r.covers(*other) && (held == nil || len(other.line()) > len(held.line())):
			held = other
		}
	}
	// The ID comes from the moves, so that two histories which import one file agree on it.
	digest := fnv.New64a()
	for held == nil && (r.ID == "" || shelf.Get(r.ID) != nil) {
		digest.Write([]byte(key + " " + strings.Join(r.line(), " ")))
		r.ID = spellID(digest.Sum64())
	}
	return held, false
}

// MemoryShelf is a Shelf that is kept in memory. The zero value is empty.
type MemoryShelf struct {
	records map[string]Record
	deals   map[string][]string
}

// Get returns the game with that ID, or nil.
func (s *MemoryShelf) Get(id string) *Record {
	if r, found := s.records[id]; found {
		return &r
	}
	return nil
}

// OfDeal returns the IDs of the games whose Setup has that Key.
func (s *MemoryShelf) OfDeal(key string) []string { return s.deals[key] }

// Put adds a game, or replaces the one with its ID. It never fails.
func (s *MemoryShelf) Put(r Record) error {
	if s.records == nil {
		s.records, s.deals = map[string]Record{}, map[string][]string{}
	}
	if _, found := s.records[r.ID]; !found {
		s.deals[r.Key()] = append(s.deals[r.Key()], r.ID)
	}
	s.records[r.ID] = r
	return nil
}

// Records returns every game, in no order.
func (s *MemoryShelf) Records() []Record { return slices.Collect(maps.Values(s.records)) }
