package play

import (
	"io"
	"slices"
	"time"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// History is the player's games, on disk or in a browser's storage.
type History interface {
	history.Source
	SaveTable(*record.Table) error
	// Amend saves a game that is only being looked at, without taking it in hand.
	Amend(*record.Table) error
	// Keep stores a record for later, without taking it in hand, unless its ID is there already.
	Keep(record.Record) error
	// InHand opens the record last saved in one of record.Slot's slots, or in any. It is nil if there is none.
	InHand(slot string) *record.Table
	Statistics() ([]history.Statistics, error)
	StatisticsStart() time.Time
	StartStatisticsAt(time.Time) error
	Export(io.Writer) (int, error)
	Import(io.Reader) (history.Imported, error)
	// Warnings names the stored games that have failed to open since it was last called.
	Warnings() []string
}

// saveQueue holds the games that have changed since they were last saved, the latest last.
type saveQueue struct {
	waiting []pendingSave
	tried   bool              // to save them as they now stand
	notices []protocol.Notice // of a save that the face did not ask for
}

type pendingSave struct {
	table  *record.Table
	inHand bool // the save makes it the game in hand
}

func (q *saveQueue) add(t *record.Table, inHand bool) {
	q.waiting = slices.DeleteFunc(q.waiting, func(save pendingSave) bool { return save.table == t })
	q.waiting = append(q.waiting, pendingSave{t, inHand})
	q.tried = false
}

// find returns the latest unsaved game that passes a test, or nil.
func (q *saveQueue) find(test func(*record.Table) bool) *record.Table {
	for _, save := range slices.Backward(q.waiting) {
		if test(save.table) {
			return save.table
		}
	}
	return nil
}

// savesGame reports whether the game on the table belongs in the player's history.
func (s *Session) savesGame() bool {
	attempt, _ := modeOf[puzzling](s)
	return !s.In(protocol.Visiting) && !s.In(protocol.Learning) && !attempt.Shared
}

// noteChange has the game on the table saved at the next Save.
func (s *Session) noteChange() {
	if s.savesGame() {
		s.saves.add(s.Table, !s.In(protocol.Revisiting))
	}
}

func (s *Session) saveAgain(protocol.Command) (protocol.Reply, error) {
	s.noteChange()
	return protocol.Reply{}, nil
}

// Save writes whatever has changed. A face calls it before it shows a move.
// If it fails, play goes on: the notices and the scene say so, and the next change tries again.
func (s *Session) Save() []protocol.Notice {
	notices := s.saves.notices
	s.saves.notices = nil
	if !s.saves.tried && len(s.saves.waiting) > 0 {
		s.saves.tried = true
		notices = append(notices, s.saveWaiting()...)
	}
	for _, warning := range s.History.Warnings() {
		notices = append(notices, protocol.Notice{Topic: protocol.Damage, Text: warning + "."})
	}
	return notices
}

func (s *Session) saveWaiting() (notices []protocol.Notice) {
	failedBefore := s.State.Unsaved != ""
	for len(s.saves.waiting) > 0 {
		save := s.saves.waiting[0]
		id := save.table.Metadata().ID
		if err := s.write(save); err != nil {
			s.State.Unsaved = err.Error()
			if !failedBefore {
				notices = append(notices, protocol.Notice{Topic: protocol.Saving, Text: words.SaveFailed(err.Error())})
			}
			return notices
		}
		if id != "" && id != save.table.Metadata().ID {
			notices = append(notices, protocol.Notice{Topic: protocol.Forked, Text: words.SaveForked})
		}
		s.saves.waiting = s.saves.waiting[1:]
	}
	s.State.Unsaved = ""
	if failedBefore {
		notices = append(notices, protocol.Notice{Topic: protocol.Saving, Text: words.SaveWorksAgain})
	}
	return notices
}

func (s *Session) write(save pendingSave) error {
	if save.inHand {
		return s.History.SaveTable(save.table)
	}
	return s.History.Amend(save.table)
}

// savedHistory saves before the history is read, since a face may let several commands share one Save.
func (s *Session) savedHistory() History {
	s.saves.notices = s.Save()
	return s.History
}

// End saves, and returns what is left to tell the player, with the record of any game that still cannot be saved.
func (s *Session) End() (text string) {
	s.saves.tried = false
	for _, notice := range s.Save() {
		text += words.Printable(notice.Text) + "\n"
	}
	for _, save := range s.saves.waiting {
		if !unplayed(save.table) {
			text += words.SaveByHand + "\n\n" + save.table.Record().String() + "\n"
		}
	}
	return text
}
