package record

import (
	"hash/fnv"
	"strings"
	"time"
)

// merger decides what each imported record is to the games on a shelf.
type merger struct {
	shelf   Shelf
	now     time.Time
	count   Imported
	crowded map[string]*lineIndex // by deal
}

func (m *merger) mergeAll(batch []Record) error {
	for _, r := range batch {
		held, known := m.find(&r)
		switch {
		case known:
			m.count.Known++
			continue
		case held != nil:
			m.count.Continued++
			r.absorb(*held)
			r.ID, r.Revision = held.ID, max(r.Revision, held.Revision+1)
		default:
			m.count.Added++
		}
		r.Revision = min(max(r.Revision, 1), maxCount)
		if r.Updated.IsZero() {
			m.now = m.now.Add(time.Microsecond) // so that records with no times keep the order of the file
			r.Updated = m.now
		}
		if r.Started.IsZero() {
			r.Started = r.Updated
		}
		if index := m.crowded[r.Key()]; index != nil {
			index.add(r)
		}
		if err := m.shelf.Put(r); err != nil {
			return err
		}
	}
	return nil
}

// find returns the game that r is a copy of (known) or a later state of.
// If there is none, it leaves r with an ID that is free.
func (m *merger) find(r *Record) (held *Record, known bool) {
	key := r.Key()
	if r.ID != "" {
		if held = m.shelf.Get(r.ID); held == nil {
			return nil, false
		}
		ahead, behind := r.covers(*held), held.covers(*r)
		if held.Key() == key && (ahead || behind) {
			return held, !ahead || behind && r.Revision <= held.Revision
		}
	}
	// It has no identity, or has gone another way from its namesake: only its moves can place it.
	held = nil
	for _, id := range m.candidates(*r) {
		switch other := m.shelf.Get(id); {
		case other == nil || other.Key() != key:
		case other.covers(*r):
			return other, true
		case r.covers(*other) && (held == nil || len(other.line()) > len(held.line())):
			held = other
		}
	}
	if held != nil {
		return held, false
	}
	// The ID comes from the moves, so that two imports of one file agree on it, even at the same moment.
	for digest := fnv.New64a(); ; {
		digest.Write([]byte(key + " " + strings.Join(r.line(), " ")))
		r.ID = spellID(digest.Sum64())
		if held = m.shelf.Get(r.ID); held == nil || held.Key() == key && held.covers(*r) {
			return held, held != nil
		}
	}
}

// candidates returns the games to compare r with. To compare each of
// thousands of games of one deal with every other would take hours.
func (m *merger) candidates(r Record) []string {
	const crowd = 16
	key := r.Key()
	ids := m.shelf.OfDeal(key)
	if len(ids) <= crowd {
		return ids
	}
	if m.crowded[key] == nil {
		m.crowded[key] = &lineIndex{map[uint64]string{}, map[uint64]string{}}
		for _, id := range ids {
			if held := m.shelf.Get(id); held != nil {
				m.crowded[key].add(*held)
			}
		}
	}
	return m.crowded[key].near(r)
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

// lineHashes hashes every beginning of a record's line, from the empty one to the whole.
func lineHashes(r Record) []uint64 {
	digest := fnv.New64a()
	hashes := []uint64{digest.Sum64()}
	for _, move := range r.line() {
		digest.Write([]byte(move + " "))
		hashes = append(hashes, digest.Sum64())
	}
	return hashes
}
