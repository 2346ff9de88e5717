package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

// Import merges records into the history, as history.Import does.
// It may both take some games and return an error that names the others. If it is stopped, those that it has taken stay.
func (s *Store) Import(r io.Reader) (record.Imported, error) {
	count, update, err := history.Import(&diskStorage{Store: s}, s.current(), r, s.open)
	if count.Added+count.Continued > 0 {
		err = errors.Join(err, s.locked(func() error { return s.updateCurrent(update) }))
	}
	return count, err
}

// diskStorage holds in memory only the change that is under way.
type diskStorage struct {
	*Store
	put     []record.Record // in the order in which they must reach the disk
	deleted []string
}

func (d *diskStorage) Get(id string) *record.Record {
	if i := slices.IndexFunc(d.put, func(r record.Record) bool { return r.ID == id }); i >= 0 {
		r := d.put[i]
		return &r
	}
	switch r, err := d.read(id); {
	case errors.Is(err, fs.ErrNotExist), slices.Contains(d.deleted, id):
		return nil
	case err == nil:
		return &r
	}
	return &record.Record{ID: id}
}

func (d *diskStorage) Put(r record.Record) {
	d.forget(r.ID)
	d.put = append(d.put, r)
}

func (d *diskStorage) Delete(id string) {
	d.forget(id)
	d.deleted = append(d.deleted, id)
}

func (d *diskStorage) forget(id string) {
	d.put = slices.DeleteFunc(d.put, func(r record.Record) bool { return r.ID == id })
	d.deleted = slices.DeleteFunc(d.deleted, func(other string) bool { return other == id })
}

func (d *diskStorage) Change(change func()) error {
	if err := d.ctx.Err(); err != nil {
		return err
	}
	defer func() { d.put, d.deleted = nil, nil }()
	return d.locked(func() error {
		change()
		files := make([]file, len(d.put))
		for i, r := range d.put {
			files[i] = d.fileOf(r)
		}
		if err := d.replace(files...); err != nil {
			return err
		}
		for _, id := range d.deleted {
			_ = os.Remove(d.path(id)) // one that stays is only an older copy of a game
		}
		return nil
	})
}
