package history

import (
	"context"
	"slices"

	"github.com/patience/patience/internal/record"
)

// Pointer names the record in hand in one of record.Slot's slots.
type Pointer struct{ Slot, ID string }

// Current is the records in hand, the last saved first. A storage keeps it so that
// starting to play never reads the history, but it can be rebuilt from the records.
type Current []Pointer

// InHand opens the record last saved in one of record.Slot's slots or, if slot is empty, in any. It may be finished.
// It returns nil if there is none, or if it cannot be opened, which Problems then explains.
func (h *History) InHand(slot string) *record.Table {
	for _, pointer := range h.current() {
		if slot != "" && slot != pointer.Slot {
			continue
		}
		if t, err := h.Load(pointer.ID); err == nil && t.Metadata().Slot() == pointer.Slot {
			return t
		}
	}
	return nil
}

// current stores the list again if it was lost, so its caller must not hold the lock.
func (h *History) current() Current {
	current, found := h.storage.Current()
	if found {
		return current
	}
	rebuilt := h.rebuildCurrent(h.setAside)
	if len(rebuilt) > 0 {
		// If this fails, the next start works it out again.
		_ = h.storage.Lock(func() error {
			if _, savedMeanwhile := h.storage.Current(); savedMeanwhile {
				return nil
			}
			return h.storage.Write(Changes{Current: rebuilt})
		})
	}
	return rebuilt
}

// changeCurrent returns the list to write, or nil if the stored one will do. It needs the lock.
func (h *History) changeCurrent(change func(Current) Current) Current {
	before, found := h.storage.Current()
	if !found {
		before = h.rebuildCurrent(func(string, error) {}) // a damaged game is met again when the lock is free
	}
	after := change(before)
	if found && slices.Equal(before, after) {
		return nil
	}
	return after
}

func (h *History) rebuildCurrent(faulty func(id string, fault error)) Current {
	var newest newestInSlots
	_ = h.scan(context.Background(), newest.see, faulty) // with no games to be read, none is in hand
	return newest.fill(nil)
}

// with puts a record first, in place of the one in its slot.
func (c Current) with(r record.Record) Current {
	others := slices.DeleteFunc(slices.Clone(c), func(p Pointer) bool { return p.Slot == r.Slot() })
	return append(Current{{r.Slot(), r.ID}}, others...)
}

// newestInSlots finds the record that was saved last in each slot.
type newestInSlots []record.Record

func (n *newestInSlots) see(r record.Record) {
	if r.Puzzle.Is() && !r.Moved() {
		return // a mistake that was only kept for later
	}
	i := slices.IndexFunc(*n, func(other record.Record) bool { return other.Slot() == r.Slot() })
	if i < 0 {
		*n = append(*n, r)
	} else if r.Updated.After((*n)[i].Updated) {
		(*n)[i] = r
	}
}

// fill adds the slots that c lacks.
func (n newestInSlots) fill(c Current) Current {
	slices.SortFunc(n, func(a, b record.Record) int { return b.Updated.Compare(a.Updated) })
	for _, r := range n {
		if !slices.ContainsFunc(c, func(p Pointer) bool { return p.Slot == r.Slot() }) {
			c = append(c, Pointer{r.Slot(), r.ID})
		}
	}
	return c
}
