package record

// Storage is a player's games as an import needs them, wherever they are kept.
type Storage interface {
	// Each visits every game that can be read, in no order. It may not be called during a Change.
	Each(visit func(Record)) error
	// Get returns the game with that ID, or nil. Of one that cannot be read, it gives the ID alone.
	Get(id string) *Record
	// Put adds a game, or replaces the one with its ID.
	Put(Record)
	Delete(id string)
	// Change keeps what a function puts and deletes, and lets nobody else alter the games meanwhile.
	Change(func()) error
}

// MemoryStorage is Storage in memory, by ID.
type MemoryStorage map[string]Record

// Each visits every game.
func (s MemoryStorage) Each(visit func(Record)) error {
	for _, r := range s {
		visit(r)
	}
	return nil
}

// Get returns the game with that ID, or nil.
func (s MemoryStorage) Get(id string) *Record {
	if r, found := s[id]; found {
		return &r
	}
	return nil
}

// Put adds a game, or replaces the one with its ID.
func (s MemoryStorage) Put(r Record) { s[r.ID] = r }

// Delete removes a game.
func (s MemoryStorage) Delete(id string) { delete(s, id) }

// Change runs the function.
func (s MemoryStorage) Change(change func()) error {
	change()
	return nil
}
