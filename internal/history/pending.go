package history

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/patience/patience/internal/record"
)

// pending is the stored games as a batch of an import sees them, with the changes that it has yet to write.
type pending struct {
	storage Storage
	seen    map[string]*record.Record // nil where there is no game
	changes Changes
}

// fetch reads many games at one stroke, as each visit to a browser's storage is slow.
// Of a game that cannot be read it keeps the ID alone, so that its place is not taken.
func (p *pending) fetch(ids ...string) {
	for _, entry := range p.storage.Read(ids...) {
		r, err := parse(entry)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			p.seen[entry.ID] = nil
		case err != nil:
			p.seen[entry.ID] = &record.Record{ID: entry.ID}
		default:
			p.seen[entry.ID] = &r
		}
	}
}

// get returns the game with that ID, or nil. It must not be written to.
func (p *pending) get(id string) *record.Record {
	if _, seen := p.seen[id]; !seen {
		p.fetch(id)
	}
	return p.seen[id]
}

func (p *pending) put(r record.Record) {
	p.dropChanges(r.ID)
	p.seen[r.ID] = &r
	p.changes.Put = append(p.changes.Put, entryOf(r))
}

func (p *pending) delete(id string) {
	p.dropChanges(id)
	p.seen[id] = nil
	p.changes.Delete = append(p.changes.Delete, id)
}

func (p *pending) dropChanges(id string) {
	p.changes.Put = slices.DeleteFunc(p.changes.Put, func(entry Entry) bool { return entry.ID == id })
	p.changes.Delete = slices.DeleteFunc(p.changes.Delete, func(other string) bool { return other == id })
}
