package play

import (
	"cmp"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// inHand prefers a game that could not be saved to the stored one.
func (s *Session) inHand(slot string) *record.Table {
	if unsaved := s.saves.find(func(t *record.Table) bool { return t.Metadata().Slot() == slot }); unsaved != nil {
		return unsaved
	}
	return s.History.InHand(slot)
}

func (s *Session) resume(c protocol.Command) (reply protocol.Reply, err error) {
	if c.ID == "" && c.Text == "" {
		return s.resumeInHand(c.Setup.Game)
	}
	t := s.saves.find(func(t *record.Table) bool {
		return c.ID != "" && t.Metadata().ID == c.ID || c.Text != "" && t.Record().String() == c.Text
	})
	switch {
	case t != nil:
	case c.ID != "":
		t, err = s.History.Load(c.ID)
	default:
		t, err = games.OpenOwn(c.Text)
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	return s.takeInHand(t), nil
}

// resumeInHand takes up the game of a name, or with none the last that was played. If there is none,
// it deals one or, for a newcomer, begins the lesson.
func (s *Session) resumeInHand(name string) (protocol.Reply, error) {
	g, err := games.Find(cmp.Or(name, games.Names()[0]))
	if err != nil {
		return protocol.Reply{}, err
	}
	if name == "" {
		// It is in hand already, and a save would make a copy that is open elsewhere stale.
		if t := s.History.InHand(""); t != nil {
			return s.resumeEntry(s.sitAt(t, ownMode(t))), nil
		}
	} else if t := s.inHand(g.About().Name); t != nil {
		return s.resumeEntry(s.takeInHand(t)), nil
	}
	if !s.taught(g.About().Name) && s.Preferences.Drafts == "" {
		return s.openLesson(g, nil)
	}
	reply, err := s.deal(protocol.Command{Setup: game.Setup{Game: g.About().Name}})
	if err != nil {
		return protocol.Reply{}, err
	}
	return s.resumeEntry(reply), nil
}

// reload catches up with the stored game. It also serves a page that has been loaded again, and has kept its State but not its record.
func (s *Session) reload(c protocol.Command) (protocol.Reply, error) {
	if s.Table != nil && (!s.savesGame() || s.State.Unsaved != "") {
		s.noteChange()
		return protocol.Reply{}, nil
	}
	stored, err := s.History.Load(c.ID)
	if s.Table == nil {
		if err != nil {
			return s.resumeInHand("")
		}
		s.Table = stored
		s.State.Unsaved = ""
		s.leaveMode(protocol.Visiting)
		return protocol.Reply{Opened: true}, nil
	}
	if err != nil || stored.Metadata().Updated.Equal(s.Table.Metadata().Updated) {
		return protocol.Reply{}, nil
	}
	moved := stored.Fingerprint() != s.Table.Fingerprint()
	s.Table = stored
	if !moved {
		return protocol.Reply{}, nil
	}
	s.refreshModes()
	return protocol.Reply{Moved: true, Say: s.remark(protocol.Speech{Text: words.PlayMovedElsewhere})}, nil
}
