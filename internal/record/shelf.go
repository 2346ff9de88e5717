package record

import (
	"maps"
	"slices"
)

// Shelf is a player's history, wherever it is kept.
type Shelf interface {
	// Get returns the game with that ID, or nil.
	Get(id string) *Record
	// OfDeal returns the IDs of the games whose Setup has that Key.
	OfDeal(key string) []string
	// Put adds a game, or replaces the one with its ID.
	Put(Record) error
	// Change runs a function that calls the others, while nobody else can alter the history.
	Change(func() error) error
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

// Change runs the function.
func (s *MemoryShelf) Change(change func() error) error { return change() }
