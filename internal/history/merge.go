package history

import (
	"cmp"
	"hash"
	"hash/fnv"
	"slices"
	"strings"
	"time"

	"github.com/patience/patience/internal/record"
)

// merger decides what each imported record is to the games in storage.
type merger struct {
	storage Storage
	games   pending
	newest  newestInSlots // of those that were stored
	now     time.Time
	count   Imported
	deals   map[string][]string   // IDs by deal
	crowded map[string]*lineIndex // by deal
}

func newMerger(storage Storage, now time.Time) *merger {
	return &merger{storage: storage, now: asStored(now), deals: map[string][]string{}, crowded: map[string]*lineIndex{}}
}

// mergeAll stores a batch. It needs the lock.
func (m *merger) mergeAll(batch []record.Record) error {
	m.games = pending{storage: m.storage, seen: map[string]*record.Record{}}
	var firstForks, secondForks []string
	for _, r := range batch {
		if id, possible := forkID(r.ID, 0); possible {
			firstForks = append(firstForks, id)
		}
	}
	m.games.fetch(firstForks...)
	for _, first := range firstForks {
		if id, possible := forkID(first, 1); possible && m.games.get(first) != nil {
			secondForks = append(secondForks, id)
		}
	}
	m.games.fetch(secondForks...)
	for _, r := range batch {
		m.merge(r)
	}
	return m.storage.Write(m.games.changes)
}

func (m *merger) note(added, changed bool) {
	switch {
	case added:
		m.count.Added++
	case changed:
		m.count.Continued++
	default:
		m.count.Known++
	}
}

func (m *merger) merge(r record.Record) {
	r.Revision = max(r.Revision, 1)
	if r.ID == "" || !m.mergeByID(r) {
		m.mergeByMoves(r)
	}
}

// mergeByID reports false if the ID is another game's, or the game has no room for another fork.
func (m *merger) mergeByID(r record.Record) bool {
	var held []record.Record
	for id := range forkIDs(r.ID) {
		other := m.games.get(id)
		if other == nil {
			break
		}
		if !sameGame(*other, r) {
			return false
		}
		held = append(held, *other)
	}
	forks := withCopy(held, r)
	if _, hasRoom := forkID(r.ID, len(forks)-1); !hasRoom {
		return false
	}
	changed := len(forks) < len(held)
	// The last is written first, so that a fork that moves down the list is never in neither place.
	for i, fork := range slices.Backward(forks) {
		fork.ID, _ = forkID(r.ID, i)
		if i >= len(held) || fork.String() != held[i].String() {
			changed = changed || i >= len(held) || withoutStamps(fork) != withoutStamps(held[i])
			m.put(fork)
		}
	}
	for _, absorbed := range held[min(len(forks), len(held)):] {
		m.games.delete(absorbed.ID)
	}
	m.note(len(forks) > len(held), changed)
	return true
}

// withoutStamps is a record's text without the lines that saving alone changes.
func withoutStamps(r record.Record) string {
	r.Started, r.Updated = time.Time{}, time.Time{}
	r.Revision = 0
	return r.String()
}

// mergeByMoves places a record that has no identity of its own.
func (m *merger) mergeByMoves(r record.Record) {
	held := m.findByMoves(&r)
	if held == nil {
		m.note(true, true)
		m.put(r)
		return
	}
	if includes(r, *held) && !includes(*held, r) || !covers(*held, r) {
		r.ID = held.ID
		r.Revision = max(r.Revision, held.Revision+1)
		r.Started = held.Started
		r.Absorb(*held)
	} else {
		known := *held
		known.Absorb(r)
		r = known
	}
	changed := r.String() != held.String()
	m.note(false, changed)
	if changed {
		m.put(r)
	}
}

// findByMoves returns the game that r is a copy or a later state of.
// If there is none, it leaves r with an ID that is free.
func (m *merger) findByMoves(r *record.Record) (held *record.Record) {
	for _, id := range m.candidates(*r) {
		switch other := m.games.get(id); {
		case other == nil || other.StartIdentity() != r.StartIdentity():
		case covers(*other, *r):
			return other
		case covers(*r, *other) && (held == nil || len(other.Line()) > len(held.Line())):
			held = other
		}
	}
	if held != nil {
		return held
	}
	// The ID comes from the moves, so that two imports of one file agree on it, even at the same moment.
	for digest := fnv.New64a(); ; {
		r.ID = nextID(digest, *r)
		held = m.games.get(r.ID)
		if held == nil || held.StartIdentity() == r.StartIdentity() && covers(*held, *r) {
			return held
		}
	}
}

// nextID gives the ID of a record that has none, and another each time that it is given the same digest.
func nextID(digest hash.Hash64, r record.Record) string {
	digest.Write([]byte(r.StartIdentity() + " " + strings.Join(r.Line(), " ")))
	return formatID(digest.Sum64())
}

func (m *merger) put(r record.Record) {
	r.Revision = min(r.Revision, record.MaxCount)
	r.Updated = cmp.Or(r.Updated, r.Started)
	if r.Updated.IsZero() {
		m.now = m.now.Add(time.Microsecond) // so that records with no times keep the order of the file
		r.Updated = m.now
	}
	r.Started = cmp.Or(r.Started, r.Updated)
	if m.games.get(r.ID) == nil {
		m.index(r)
	}
	if index := m.crowded[r.Identity()]; index != nil {
		index.add(r)
	}
	m.newest.see(r)
	m.games.put(r)
}

func (m *merger) index(r record.Record) { m.deals[r.Identity()] = append(m.deals[r.Identity()], r.ID) }

// candidates returns the games to compare r with. To compare each of
// thousands of games of one deal with every other would take hours.
func (m *merger) candidates(r record.Record) []string {
	const crowd = 16
	key := r.Identity()
	ids := m.deals[key]
	if len(ids) <= crowd {
		return slices.Sorted(slices.Values(ids))
	}
	if m.crowded[key] == nil {
		m.crowded[key] = &lineIndex{map[uint64]string{}, map[uint64]string{}}
		for _, id := range ids {
			if held := m.games.get(id); held != nil {
				m.crowded[key].add(*held)
			}
		}
	}
	return m.crowded[key].near(r)
}
