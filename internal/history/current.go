package history

import (
	"io"
	"slices"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// Pointer names the record in hand in one of record.Slot's slots.
type Pointer struct{ Slot, ID string }

// Current is the records in hand, the last saved first.
type Current []Pointer

// With puts a record first, in place of the one in its slot.
func (c Current) With(r record.Record) Current {
	others := slices.DeleteFunc(slices.Clone(c), func(p Pointer) bool { return p.Slot == r.Slot() })
	return append(Current{{r.Slot(), r.ID}}, others...)
}

// Newest finds the record that was saved last in each slot.
type Newest []record.Record

// See takes a record into account.
func (n *Newest) See(r record.Record) {
	switch i := slices.IndexFunc(*n, func(other record.Record) bool { return other.Slot() == r.Slot() }); {
	case r.Puzzle.Is() && !r.Moved(): // a mistake that was only kept for later
	case i < 0:
		*n = append(*n, r)
	case r.Updated.After((*n)[i].Updated):
		(*n)[i] = r
	}
}

// Fill adds the slots that c lacks.
func (n Newest) Fill(c Current) Current {
	slices.SortFunc(n, func(a, b record.Record) int { return b.Updated.Compare(a.Updated) })
	for _, r := range n {
		if !slices.ContainsFunc(c, func(p Pointer) bool { return p.Slot == r.Slot() }) {
			c = append(c, Pointer{r.Slot(), r.ID})
		}
	}
	return c
}

// Import merges records, a link or a layout into storage, as record.Import does. What it returns
// brings the records in hand up to date: each stays the player's own, and an empty slot is filled.
func Import(storage record.Storage, inHand Current, r io.Reader, open record.Opener) (record.Imported, func(Current) Current, error) {
	var before []record.Record
	for _, p := range inHand {
		if held := storage.Get(p.ID); held != nil {
			before = append(before, *held)
		}
	}
	watched := &watchedStorage{Storage: storage}
	var count record.Imported
	r, err := games.AsRecords(r, game.Setup{})
	if err == nil {
		count, err = record.Import(watched, r, open, time.Now())
	}
	renamed := map[string]string{}
	for _, held := range before {
		renamed[held.ID] = forkWith(storage, held)
	}
	return count, func(c Current) Current {
		c = slices.Clone(c)
		for i, p := range c {
			if id, found := renamed[p.ID]; found {
				c[i].ID = id
			}
		}
		return watched.newest.Fill(c)
	}, err
}

// forkWith returns the ID under which a game's moves are now kept.
func forkWith(storage record.Storage, r record.Record) string {
	for _, id := range append([]string{r.ID}, record.ForkIDs(r.ID)...) {
		if fork := storage.Get(id); fork != nil && fork.Key() == r.Key() && fork.Includes(r) {
			return id
		}
	}
	return r.ID
}

type watchedStorage struct {
	record.Storage
	newest Newest
}

func (w *watchedStorage) Put(r record.Record) {
	w.newest.See(r)
	w.Storage.Put(r)
}
