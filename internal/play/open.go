package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

// Take puts a game from outside on the table: a deal, a layout, a link or a file. One with moves that is
// not in the player's history may be anybody's. It is only visited, and is not saved unless the player moves.
func (s *Session) Take(t *record.Table) Reply {
	if !t.Record().Moved() && !t.Puzzle().Is() || s.continuesStored(t) {
		return s.take(t, false)
	}
	if p := t.Puzzle(); p.Is() { // somebody else's attempt would give it away
		fresh := t.AsPuzzle(record.Puzzle{Number: p.Number, Level: p.Level, Mistake: p.Mistake, After: p.After})
		fresh.Remember(t.Proofs())
		return s.take(fresh, false)
	}
	if own := s.inHand(t.Setup().Game); own != nil && fingerprint(own) == fingerprint(t) {
		return s.take(own, false)
	}
	reply := s.take(t, true)
	if t.Position().Outcome() != game.Playing {
		s.openTimeline(Timeline{Title: sharedTitle, Text: s.visitSpeech().Text, At: t.MoveCount(), Step: t.MoveCount()})
	}
	return reply
}

// continuesStored is false of an older copy of the player's game, which would be saved beside it each time it was opened.
func (s *Session) continuesStored(t *record.Table) bool {
	if t.Notes().ID == "" {
		return false
	}
	stored, err := s.History.Load(t.Notes().ID)
	return err == nil && t.Record().MayReplace(stored.Record())
}

// take makes t the game in hand, with the way back to an unfinished game that it replaces.
// A daily deal or a puzzle that has been begun goes on from where it was left.
func (s *Session) take(t *record.Table, visiting bool) Reply {
	if !visiting && t.Notes().ID == "" && (t.Notes().Daily != "" || t.Puzzle().Is()) && !t.Record().Moved() {
		s.saveFirst()
		t = history.Resume(s.History, t)
	}
	left := s.Left
	if s.Table == nil || s.inPuzzle() || s.Table.Setup().Game != t.Setup().Game {
		left = leave(s.inHand(t.Setup().Game))
	} else if !s.Visiting && !s.unplayed() {
		left = leave(s.Table)
	}
	reply := s.sitAt(t, visiting)
	if left != nil && (left.ID == "" || left.ID != t.Notes().ID) {
		s.Left = left
	}
	s.touch()
	return reply
}

// leave returns the command that takes a game up again, if it is begun and unfinished.
func leave(t *record.Table) *Command {
	if t == nil || !t.CanUndo() && !t.CanRedo() || t.Position().Outcome() != game.Playing {
		return nil
	}
	if id := t.Notes().ID; id != "" {
		return &Command{Do: Resume, ID: id}
	}
	return &Command{Do: Resume, Text: t.Record().String()}
}

func (s *Session) wayBack() []Action {
	if s.Left == nil {
		return nil
	}
	return []Action{{Label: "Go back to it", Word: "return", Command: *s.Left}}
}

func (s *Session) sitAt(t *record.Table, visiting bool) Reply {
	s.Table, s.shown = t, nil
	s.State = State{Visiting: visiting, Kind: s.Kind, Unsaved: s.Unsaved}
	// Remembered help must not spoil a game that was begun without it.
	if t.Aided() || s.unplayed() && !s.inPuzzle() {
		s.Aids = s.Preferences.Aids
	}
	if !s.taught() && !s.inPuzzle() && !t.Setup().Real {
		s.Lesson = 1
	}
	s.chargeForAids()
	said := strings.Join(Title(t.Game().About(), t.Notes()), ", ")
	if played := t.MoveCount() - t.Puzzle().After; played > 0 {
		said += ", after " + Count(played, "move")
	}
	reply := Reply{Opened: true, Said: sentences(said+".", t.Position().MadeUp())}
	s.judgePuzzle(&reply, false)
	return reply
}

// inHand prefers a game that could not be saved to the stored one.
func (s *Session) inHand(name string) *record.Table {
	return firstOf(s.unsavedGame(func(t *record.Table) bool { return t.Notes().Slot() == name }), s.History.InHand(name))
}

func (s *Session) unsavedGame(test func(*record.Table) bool) *record.Table {
	for _, t := range slices.Backward(s.changed) {
		if test(t) {
			return t
		}
	}
	return nil
}

func (s *Session) resume(c Command) (reply Reply, err error) {
	t := s.unsavedGame(func(t *record.Table) bool {
		return c.ID != "" && t.Notes().ID == c.ID || c.Text != "" && t.Record().String() == c.Text
	})
	switch {
	case t != nil:
	case c.ID != "":
		t, err = s.History.Load(c.ID)
	case c.Text != "":
		t, err = games.ReadRecord(strings.NewReader(c.Text))
	default:
		return s.resumeInHand(c.Setup.Game)
	}
	if err != nil {
		return Reply{}, err
	}
	return s.take(t, false), nil
}

// resumeInHand deals a game if there is none.
func (s *Session) resumeInHand(name string) (Reply, error) {
	g, err := games.Find(cmp.Or(name, games.Names()[0]))
	if err != nil {
		return Reply{}, err
	}
	if name == "" {
		// It is in hand already, and a save would make a copy that is open elsewhere stale.
		if t := s.History.InHand(""); t != nil {
			return s.sitAt(t, false), nil
		}
	} else if t := s.inHand(g.About().Name); t != nil {
		return s.take(t, false), nil
	}
	return s.deal(Command{Setup: game.Setup{Game: g.About().Name}})
}

// reload also serves a page that has been loaded again, and has kept its State but not its record.
func (s *Session) reload(c Command) (Reply, error) {
	if s.Table != nil && (s.Visiting || s.Unsaved != "") {
		s.touch()
		return Reply{}, nil
	}
	stored, err := s.History.Load(c.ID)
	switch {
	case s.Table == nil && err != nil:
		return s.resumeInHand("")
	case s.Table == nil:
		s.Table, s.Visiting, s.Unsaved = stored, false, ""
		return Reply{Opened: true}, nil
	case err != nil || stored.Notes().Updated.Equal(s.Table.Notes().Updated):
		return Reply{}, nil
	}
	moved := fingerprint(stored) != fingerprint(s.Table)
	if s.Table = stored; !moved {
		return Reply{}, nil
	}
	s.Timeline, s.shown = nil, nil
	return Reply{Moved: true, Say: s.besideRest(Speech{Text: "This game has moved on in another window."})}, nil
}

func (s *Session) open(c Command) (Reply, error) {
	g, err := games.Find(c.Setup.Game)
	if err != nil {
		return Reply{}, err
	}
	t, err := games.ReadPasted(g, c.Text, c.Setup)
	if err == nil && c.Name != ShuffledDeal && lacksShuffles(t, c.Text) {
		c.Setup.Real = true
		t, err = games.ReadPasted(g, c.Text, c.Setup)
	}
	switch {
	case err != nil:
		return Reply{}, err
	case !c.Sure && s.Table != nil:
		return confirm("Play what was pasted? This game stays in your history.", c), nil
	}
	return s.Take(t), nil
}

// lacksShuffles reports whether a table was read from a layout whose redeals would have to be made up.
func lacksShuffles(t *record.Table, text string) bool {
	_, isLink := record.FindLink(text)
	return t.Setup().Deal == 0 && t.Game().About().Redeals && !isLink && !record.LooksLikeRecord([]byte(text))
}

func (s *Session) openLink(c Command) (Reply, error) {
	// Mail and chat may escape the one sign in a link that is not a letter, a digit or a stop.
	t, err := games.OpenLink(strings.NewReplacer("%7e", "~", "%7E", "~").Replace(c.Text))
	if err != nil {
		return Reply{}, err
	}
	return s.Take(t), nil
}
