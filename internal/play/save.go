package play

import (
	"io"
	"slices"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

// History is the player's games, on disk or in a browser's storage.
type History interface {
	history.Source
	SaveTable(*record.Table) error
	// Keep stores a record for later, without taking it in hand, unless its ID is there already.
	Keep(record.Record) error
	// InHand opens the record last saved in one of record.Slot's slots, or in any. It is nil if there is none.
	InHand(slot string) *record.Table
	Export(io.Writer) (int, error)
	Import(io.Reader) (record.Imported, error)
	// Warnings names the stored games that have failed to open since it was last called.
	Warnings() []string
}

// Notice is news of the history. A later one on the same topic replaces it.
type Notice struct {
	Topic string `json:"topic"` // "saving", "forked" or "damage"
	Text  string `json:"text"`
}

// touch notes that the game in hand has changed.
func (s *Session) touch() {
	if !s.Visiting {
		s.changed = append(slices.DeleteFunc(s.changed, func(t *record.Table) bool { return t == s.Table }), s.Table)
		s.tried = false
	}
}

func (s *Session) note(Command) (Reply, error) {
	s.touch()
	return Reply{}, nil
}

// Save writes whatever has changed. A face calls it before it shows a move.
// If it fails, play goes on: the notices and the scene say so, and the next change tries again.
func (s *Session) Save() (notices []Notice) {
	notices, s.notices = s.notices, nil
	if !s.tried && len(s.changed) > 0 {
		s.tried = true
		was := s.Unsaved
		for s.Unsaved = ""; len(s.changed) > 0; s.changed = s.changed[1:] {
			t := s.changed[0]
			id := t.Notes().ID
			if err := s.History.SaveTable(t); err != nil {
				s.Unsaved = err.Error()
				break
			}
			if id != "" && id != t.Notes().ID {
				notices = append(notices, Notice{"forked", "This game went another way in another window. Both are kept."})
			}
		}
		if was == "" && s.Unsaved != "" {
			notices = append(notices, Notice{"saving", s.unsavedText()})
		} else if was != "" && s.Unsaved == "" {
			notices = append(notices, Notice{"saving", "Saving works again, and nothing was lost."})
		}
	}
	for _, warning := range s.History.Warnings() {
		notices = append(notices, Notice{"damage", warning + "."})
	}
	return notices
}

// saveFirst comes before reading the history, since a face may let several commands share one Save.
func (s *Session) saveFirst() { s.notices = s.Save() }

func (s *Session) unsavedText() string {
	return Sentence("not saved: "+s.Unsaved) + " You can play on."
}

// End saves, and returns what is left to tell the player, with the record of any game that still cannot be saved.
func (s *Session) End() (text string) {
	s.tried = false
	for _, notice := range s.Save() {
		text += Printable(notice.Text) + "\n"
	}
	for _, t := range s.changed {
		if t.CanUndo() || t.CanRedo() {
			text += "This game is not saved. To keep it, give this record to patience import:\n\n" + t.Record().String() + "\n"
		}
	}
	return text
}
