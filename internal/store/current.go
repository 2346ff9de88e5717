package store

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

// This file names the record last saved in each slot, the latest first, so that
// starting to play never reads the history. It can be rebuilt from the records.
const (
	currentFile     = "in-hand"
	currentHeader   = "patience-in-hand 1\n"
	maxCurrentBytes = 4096
)

// InHand opens the record last saved in one of record.Slot's slots or, if slot is empty, in any. It may be finished.
// It returns nil if there is none, or if it cannot be opened, which Problems then explains.
func (s *Store) InHand(slot string) *record.Table {
	for _, p := range s.current() {
		if slot != "" && slot != p.Slot {
			continue
		}
		if t, err := s.Load(p.ID); err == nil && t.Record().Slot() == p.Slot {
			return t
		}
	}
	return nil
}

// current rebuilds the file if it is lost, so its caller must not hold the lock.
func (s *Store) current() history.Current {
	if current, sound := s.readCurrent(); sound {
		return current
	}
	var newest history.Newest
	if s.Until(context.Background()).Each(newest.See) != nil || len(newest) == 0 {
		return nil
	}
	_ = s.locked(func() error { return s.updateCurrent(newest.Fill) }) // if that fails, the next start works it out again
	return newest.Fill(nil)
}

func (s *Store) readCurrent() (current history.Current, sound bool) {
	text, err := readFile(filepath.Join(s.dir, currentFile), maxCurrentBytes)
	text, sound = strings.CutPrefix(text, currentHeader)
	if err != nil || !sound {
		return nil, false
	}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) != 2 || !record.ValidID(words[1]) {
			return nil, false
		}
		current = append(current, history.Pointer{Slot: words[0], ID: words[1]})
	}
	return current, true
}

// updateCurrent needs the lock.
func (s *Store) updateCurrent(update func(history.Current) history.Current) error {
	before, _ := s.readCurrent()
	after := update(before)
	if slices.Equal(before, after) {
		return nil
	}
	text := currentHeader
	for _, p := range after {
		text += p.Slot + " " + p.ID + "\n"
	}
	return s.replace(file{filepath.Join(s.dir, currentFile), text})
}
