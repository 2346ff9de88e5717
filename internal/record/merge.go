package record

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strings"
	"time"
)

// merger decides what each imported record is to the games in storage.
type merger struct {
	storage Storage
	now     time.Time
	count   Imported
	deals   map[string][]string   // IDs by deal
	crowded map[string]*lineIndex // by deal
}

func (m *merger) merge(r Record) {
	r.Revision = max(r.Revision, 1)
	if r.ID == "" || !m.mergeByID(r) {
		m.mergeByMoves(r)
	}
}

// mergeByID reports false if the ID is another game's, or the game has no room for another fork.
func (m *merger) mergeByID(r Record) bool {
	var held []Record
	ids := ForkIDs(r.ID)
	for _, id := range ids {
		other := m.storage.Get(id)
		if other == nil {
			break
		}
		if other.Start() != r.Start() {
			return false
		}
		held = append(held, *other)
	}
	forks := withCopy(held, r)
	if len(forks) > len(ids) {
		return false
	}
	changed := len(forks) < len(held)
	// The last is written first, so that a fork that moves down the list is never in neither place.
	for i, fork := range slices.Backward(forks) {
		if fork.ID = ids[i]; i >= len(held) || fork.String() != held[i].String() {
			changed = changed || i >= len(held) || fork.unstamped() != held[i].unstamped()
			m.put(fork)
		}
	}
	for i := len(forks); i < len(held); i++ {
		m.storage.Delete(ids[i])
	}
	m.count.note(len(forks) > len(held), changed)
	return true
}

// unstamped is a record's text without the lines that saving alone changes.
func (r Record) unstamped() string {
	r.Started, r.Updated, r.Revision = time.Time{}, time.Time{}, 0
	return r.String()
}

// mergeByMoves places a record that has no identity of its own.
func (m *merger) mergeByMoves(r Record) {
	held := m.findByMoves(&r)
	if held == nil {
		m.count.note(true, true)
		m.put(r)
		return
	}
	if r.Includes(*held) && !held.Includes(r) || !held.covers(r) {
		r.ID, r.Revision, r.Started = held.ID, max(r.Revision, held.Revision+1), held.Started
		r.absorb(*held)
	} else {
		known := *held
		known.absorb(r)
		r = known
	}
	changed := r.String() != held.String()
	if m.count.note(false, changed); changed {
		m.put(r)
	}
}

// findByMoves returns the game that r is a copy or a later state of.
// If there is none, it leaves r with an ID that is free.
func (m *merger) findByMoves(r *Record) (held *Record) {
	for _, id := range m.candidates(*r) {
		switch other := m.storage.Get(id); {
		case other == nil || other.Start() != r.Start():
		case other.covers(*r):
			return other
		case r.covers(*other) && (held == nil || len(other.line()) > len(held.line())):
			held = other
		}
	}
	if held != nil {
		return held
	}
	// The ID comes from the moves, so that two imports of one file agree on it, even at the same moment.
	for digest := fnv.New64a(); ; {
		digest.Write([]byte(r.Start() + " " + strings.Join(r.line(), " ")))
		r.ID = formatID(digest.Sum64())
		if held = m.storage.Get(r.ID); held == nil || held.Start() == r.Start() && held.covers(*r) {
			return held
		}
	}
}

func (m *merger) put(r Record) {
	r.Revision = min(r.Revision, maxCount)
	if r.Updated = cmp.Or(r.Updated, r.Started); r.Updated.IsZero() {
		m.now = m.now.Add(time.Microsecond) // so that records with no times keep the order of the file
		r.Updated = m.now
	}
	r.Started = cmp.Or(r.Started, r.Updated)
	if m.storage.Get(r.ID) == nil {
		m.index(r)
	}
	if index := m.crowded[r.Key()]; index != nil {
		index.add(r)
	}
	m.storage.Put(r)
}

func (m *merger) index(r Record) { m.deals[r.Key()] = append(m.deals[r.Key()], r.ID) }

// candidates returns the games to compare r with. To compare each of
// thousands of games of one deal with every other would take hours.
func (m *merger) candidates(r Record) []string {
	const crowd = 16
	key := r.Key()
	ids := m.deals[key]
	if len(ids) <= crowd {
		return slices.Sorted(slices.Values(ids))
	}
	if m.crowded[key] == nil {
		m.crowded[key] = &lineIndex{map[uint64]string{}, map[uint64]string{}}
		for _, id := range ids {
			if held := m.storage.Get(id); held != nil {
				m.crowded[key].add(*held)
			}
		}
	}
	return m.crowded[key].near(r)
}

// covers reports whether all of other's moves were, at some time, r's line of play.
func (r Record) covers(other Record) bool {
	line := lineHashes(other)
	return r.everyLine()[line[len(line)-1]]
}

// lineIndex gives, for the hash of a line of play, a game that passes through it and one that ends there.
type lineIndex struct{ through, ending map[uint64]string }

func (x *lineIndex) add(r Record) {
	hashes := lineHashes(r)
	for _, hash := range hashes {
		x.through[hash] = r.ID
	}
	x.ending[hashes[len(hashes)-1]] = r.ID
}

func (x *lineIndex) near(r Record) (ids []string) {
	hashes := lineHashes(r)
	if id, found := x.through[hashes[len(hashes)-1]]; found {
		ids = append(ids, id)
	}
	for _, hash := range hashes {
		if id, found := x.ending[hash]; found {
			ids = append(ids, id)
		}
	}
	return ids
}
