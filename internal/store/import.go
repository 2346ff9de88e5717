package store

import (
	"errors"
	"io"
	"io/fs"
	"time"

	"github.com/patience/patience/internal/record"
)

// Import merges a stream of records into the history, as table.Import does.
// It may both take some games and return an error that names the others.
func (s *Store) Import(r io.Reader) (record.Imported, error) {
	shelf := diskShelf{store: s, deals: map[string][]string{}}
	if err := s.Each(shelf.index); err != nil {
		return record.Imported{}, err
	}
	count, err := record.Import(&shelf, r, s.open, time.Now())
	if count.Added > 0 {
		err = errors.Join(err, s.fillHand(shelf.newest))
	}
	return count, err
}

// diskShelf holds in memory only an index, and the games of the change that is under way.
type diskShelf struct {
	store   *Store
	deals   map[string][]string
	newest  latest
	pending record.MemoryShelf
}

func (d *diskShelf) index(r record.Record) {
	d.deals[r.Key()] = append(d.deals[r.Key()], r.ID)
	d.newest.see(r)
}

func (d *diskShelf) OfDeal(key string) []string { return d.deals[key] }

func (d *diskShelf) Get(id string) *record.Record {
	if r := d.pending.Get(id); r != nil {
		return r
	}
	switch r, err := d.store.read(id); {
	case err == nil:
		return &r
	case errors.Is(err, fs.ErrNotExist):
		return nil
	}
	return &record.Record{ID: id} // it matches no game, but keeps the ID taken
}

func (d *diskShelf) Put(r record.Record) error {
	if d.Get(r.ID) == nil {
		d.index(r)
	}
	return d.pending.Put(r)
}

func (d *diskShelf) Change(change func() error) error {
	return d.store.locked(func() error {
		d.pending = record.MemoryShelf{}
		if err := change(); err != nil {
			return err
		}
		var files []file
		for _, r := range d.pending.Records() {
			files = append(files, d.store.fileOf(r))
		}
		return d.store.replace(files...)
	})
}
