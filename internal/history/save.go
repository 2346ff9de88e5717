package history

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/patience/patience/internal/record"
)

// SaveTable stores a game durably and makes it the one in hand. The table takes on the identity that it
// was stored under: a new ID means that another window had moved on, and that both games are kept.
// After an error no stored game is harmed, and a later save may succeed.
func (h *History) SaveTable(t *record.Table) error { return h.save(t, true) }

// Amend stores what has been learnt of a game that is only being looked at, as in a review.
// The game is not taken in hand, and does not become the one that was played last.
func (h *History) Amend(t *record.Table) error { return h.save(t, false) }

func (h *History) save(t *record.Table, takeInHand bool) error {
	r := t.Record()
	if r.ID != "" && !record.ValidID(r.ID) {
		return noSuchID(r.ID)
	}
	return h.storage.Lock(func() error {
		var stored *record.Record
		if r.ID != "" {
			held, err := h.read(r.ID)
			if err == nil {
				stored = &held
			} else if !errors.Is(err, fs.ErrNotExist) && !h.setAsideLocked(r.ID, err) {
				r.ID = "" // what is there stays, so this game needs another place
			}
		}
		saved := revise(r, stored, time.Now())
		if !takeInHand && stored != nil && saved.ID == stored.ID && slices.Equal(saved.Line(), stored.Line()) {
			saved.Updated = stored.Updated
		}
		changes := Changes{Put: []Entry{entryOf(saved)}}
		if takeInHand {
			changes.Current = h.changeCurrent(func(c Current) Current { return c.with(saved) })
		}
		if err := h.storage.Write(changes); err != nil {
			return err
		}
		t.Saved(saved)
		return nil
	})
}

// Keep stores a record for later, without taking it in hand, unless its ID is already here.
func (h *History) Keep(r record.Record) error {
	if !record.ValidID(r.ID) {
		return noSuchID(r.ID)
	}
	return h.storage.Lock(func() error {
		if !errors.Is(h.storage.Read(r.ID)[0].Err, fs.ErrNotExist) {
			return nil
		}
		return h.storage.Write(Changes{Put: []Entry{entryOf(r)}})
	})
}

// revise returns what to store when r is saved. Stored is what is already kept under r's ID, or nil.
// If someone else has saved moves there that r lacks, r becomes a game of its own, with a new ID.
func revise(r record.Record, stored *record.Record, now time.Time) record.Record {
	if r.ID == "" || stored != nil && !mayReplace(r, *stored) {
		r.ID = formatID(rand.Uint64())
	} else if stored != nil {
		held := *stored
		if follows(r, held) {
			held.Proofs.Claimed = nil // r had them all, and has dropped only those that were answered
		}
		r.Absorb(held)
		r.Revision = max(r.Revision, held.Revision)
	}
	r.Revision = min(r.Revision+1, record.MaxCount)
	r.Updated = asStored(now)
	if r.Started.IsZero() {
		r.Started = r.Updated
	}
	return r
}

// follows reports whether r was made from that very save.
// Two machines can each reach the same revision, but not in the same microsecond.
func follows(r, stored record.Record) bool {
	return r.Revision == stored.Revision && r.Updated.Equal(stored.Updated)
}

// mayReplace reports whether saving r over the stored copy would lose none of its moves.
func mayReplace(r, stored record.Record) bool {
	if follows(r, stored) {
		return r.Identity() == stored.Identity() || r.Real && stored.Real // a real layout can be corrected
	}
	line, storedLine := r.Line(), stored.Line()
	return r.Identity() == stored.Identity() && len(line) >= len(storedLine) && slices.Equal(line[:len(storedLine)], storedLine)
}

func asStored(moment time.Time) time.Time { return moment.UTC().Truncate(time.Microsecond) }

func formatID(n uint64) string { return fmt.Sprintf("%016x", n) }
