package play

import (
	"cmp"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/puzzle"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

// Take puts a game from outside on the table: a deal, a layout, a link or a file. One with moves that is
// not in the player's history may be anybody's. It is only visited, and is not saved unless the player moves.
func (s *Session) Take(t *record.Table) protocol.Reply {
	reply := s.takeFromOutside(t)
	s.followUp(protocol.Command{Do: protocol.Open}, &reply)
	return reply
}

func (s *Session) takeFromOutside(t *record.Table) protocol.Reply {
	if t.Metadata().ID != "" || t.Record().Moved() && !t.Puzzle().Is() {
		if own := history.FindOwn(s.savedHistory(), t); own != nil {
			return s.takeUpAgain(own)
		}
	}
	switch {
	case t.Puzzle().Is():
		return s.takePuzzleFromOutside(t)
	case !t.Record().Moved():
		return s.takeInHand(t)
	}
	if own := s.inHand(t.Setup().Game); own != nil && own.Fingerprint() == t.Fingerprint() {
		return s.takeInHand(own)
	}
	return s.visit(t)
}

// takeUpAgain goes on with a game of the player's. Their real cards may have been cleared away since, so it offers to enter others.
func (s *Session) takeUpAgain(t *record.Table) protocol.Reply {
	reply := s.resumeEntry(s.takeInHand(t))
	if t.Setup().Real && t.Position().Outcome() == game.Playing && s.frontMode().name() == protocol.Playing {
		reply.Say = s.remark(protocol.Speech{Text: words.PlayRealGoesOn})
		reply.Say.Actions = append(reply.Say.Actions, protocol.Offer(words.LabelAnotherReal, protocol.Again).Typed("another"))
	}
	return reply
}

// takeInHand makes a game or a puzzle the one that the player is playing.
func (s *Session) takeInHand(t *record.Table) protocol.Reply {
	if t.Puzzle().Is() {
		return s.takePuzzle(puzzle.ReadPast(s.savedHistory(), t.Game()), t, puzzle.Attempt{})
	}
	if isFresh(t) && t.Metadata().Daily != "" {
		t = history.Resume(s.savedHistory(), t)
	}
	return s.replaceGame(t, playing{})
}

// isFresh reports whether a game has been neither saved nor moved in, so that an unfinished try may take its place.
func isFresh(t *record.Table) bool { return t.Metadata().ID == "" && !t.Record().Moved() }

// replaceGame puts a game on the table, with the way back to an unfinished game that it replaces.
func (s *Session) replaceGame(t *record.Table, first mode) protocol.Reply {
	left := s.State.LeftGame
	var replaced *record.Table
	switch {
	case s.Table == nil || s.In(protocol.Puzzling) || s.In(protocol.Learning) || s.Table.Setup().Game != t.Setup().Game:
		replaced = s.inHand(t.Setup().Game)
		left = resumeCommand(replaced)
	case s.In(protocol.Playing) && !unplayed(s.Table):
		replaced = s.Table
		left = resumeCommand(replaced)
	}
	sameGame := replaced != nil && replaced.Metadata().ID != "" && replaced.Metadata().ID == t.Metadata().ID
	if left != nil && replaced != nil && !sameGame && first.name() == protocol.Playing && s.finishLeftGame(replaced) {
		left = nil
	}
	reply := s.sitAt(t, first)
	if left != nil && (left.ID == "" || left.ID != t.Metadata().ID) {
		s.State.LeftGame = left
	}
	if first.name() != protocol.Revisiting {
		s.noteChange()
	}
	return reply
}

// finishLeftGame plays out a game that is left with nothing to decide, since that is a win, and reports whether it did.
func (s *Session) finishLeftGame(t *record.Table) bool {
	moves := analysis.Finish(t)
	if len(moves) < 2 { // With one move left, the table has not said that the rest plays itself.
		return false
	}
	for _, move := range moves {
		if t.Play(move) != nil {
			return false
		}
	}
	s.saves.add(t, true)
	return true
}

// resumeCommand takes a game up again. It is nil unless the game is begun and unfinished.
func resumeCommand(t *record.Table) *protocol.Command {
	if t == nil || unplayed(t) || t.Position().Outcome() != game.Playing {
		return nil
	}
	if id := t.Metadata().ID; id != "" {
		return &protocol.Command{Do: protocol.Resume, ID: id}
	}
	return &protocol.Command{Do: protocol.Resume, Text: t.Record().String()}
}

// leftGameOffers offers the way back to the game that this one replaced, if there is one.
func (s *Session) leftGameOffers(label string) []protocol.Action {
	if s.State.LeftGame == nil {
		return nil
	}
	return []protocol.Action{protocol.ReturnOffer(label, *s.State.LeftGame)}
}

// sitAt begins the state of a game afresh.
func (s *Session) sitAt(t *record.Table, first mode) protocol.Reply {
	s.Table = t
	s.State = State{Modes: modeStack{first}, DealKind: s.State.DealKind, Unsaved: s.State.Unsaved}
	s.refreshModes()
	// Remembered help must not spoil a game that was begun without it.
	if t.Aided() || unplayed(t) && !t.Puzzle().Is() {
		s.State.Aids = s.Preferences.Aids
	}
	opened := words.PlayOpened(title.Of(t), t.MoveNumber(t.MoveCount()))
	return protocol.Reply{Opened: true, Said: words.Paragraph(opened, words.Shuffle(game.ShuffleOf(t.Position())))}
}

// gameNamed is the game of that name, or else the one on the table, or else the first.
func (s *Session) gameNamed(name string) (game.Game, error) {
	if name == "" && s.Table != nil {
		return s.Table.Game(), nil
	}
	return games.Find(cmp.Or(name, games.Names()[0]))
}

func (s *Session) openText(c protocol.Command) (protocol.Reply, error) {
	g, err := games.Find(c.Setup.Game)
	if err != nil {
		return protocol.Reply{}, err
	}
	t, err := games.ReadPasted(g, c.Text, c.Setup)
	if err == nil && c.Name != protocol.ShuffledDeal && lacksShuffles(t, c.Text) {
		c.Setup.Real = true
		t, err = games.ReadPasted(g, c.Text, c.Setup)
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	if !c.Sure && s.Table != nil {
		return confirm(words.PlayConfirmPaste, c), nil
	}
	return s.takeFromOutside(t), nil
}

// lacksShuffles reports whether a table was read from a layout whose redeals would have to be made up.
func lacksShuffles(t *record.Table, text string) bool {
	_, isLink := record.FindLink(text)
	return t.Setup().Deal == 0 && t.Game().About().Redeals && !isLink && !record.LooksLikeRecord([]byte(text))
}

func (s *Session) openLink(c protocol.Command) (protocol.Reply, error) {
	// Mail and chat may escape the one sign in a link that is not a letter, a digit or a stop.
	t, err := games.OpenLink(strings.NewReplacer("%7e", "~", "%7E", "~").Replace(c.Text))
	if err != nil {
		return protocol.Reply{}, err
	}
	return s.takeFromOutside(t), nil
}
