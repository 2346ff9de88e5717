package play

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/patience/patience/internal/record"
)

var errNoStore = errors.New("there is no data directory")

// touch notes that the game in hand has changed.
func (s *Sitting) touch() {
	s.changed = append(slices.DeleteFunc(s.changed, func(t *record.Table) bool { return t == s.table }), s.table)
	s.tried = false
}

// Save writes whatever has changed. A face calls it before it shows a move. If
// it fails, play goes on: Unsaved and Notices say so, and the next change tries again.
func (s *Sitting) Save() {
	if s.tried || len(s.changed) == 0 {
		return
	}
	s.tried = true
	err := s.saveChanged()
	switch {
	case err != nil && s.unsaved == nil:
		s.notices = append(s.notices, Sentence("not saved: "+err.Error())+" You can play on.")
	case err == nil && s.unsaved != nil:
		s.notices = append(s.notices, "Saving works again, and nothing was lost.")
	}
	s.unsaved = err
}

func (s *Sitting) saveChanged() error {
	if s.store == nil {
		return errNoStore
	}
	for ; len(s.changed) > 0; s.changed = s.changed[1:] {
		t := s.changed[0]
		before := t.Record().ID
		if err := s.store.SaveTable(t); err != nil {
			return err
		}
		if before != "" && before != t.Record().ID {
			s.notices = append(s.notices, "This game has also been played elsewhere. Both versions are kept.")
		}
	}
	return nil
}

// Unsaved reports whether the last Save failed.
func (s *Sitting) Unsaved() bool { return s.unsaved != nil }

// Notices returns what the player has not yet been told about the history.
func (s *Sitting) Notices() []string {
	var notices []string
	if s.store != nil {
		for _, problem := range s.store.Problems() {
			notices = append(notices, problem.Error()+".")
		}
	}
	notices, s.notices = append(notices, s.notices...), nil
	return notices
}

// End saves, and writes to w the record of any game that still cannot be saved. Time alone
// is not worth a save: it would split in two a game that has since been continued elsewhere.
func (s *Sitting) End(w io.Writer) error {
	s.tried = false
	s.Save()
	text := ""
	for _, notice := range s.Notices() {
		text += Printable(notice) + "\n"
	}
	for _, t := range s.changed {
		if t.CanUndo() || t.CanRedo() {
			text += fmt.Sprintf("This game is not saved. To keep it, give this record to patience import:\n\n%v\n", t.Record())
		}
	}
	_, err := io.WriteString(w, text)
	return err
}
