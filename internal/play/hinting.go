package play

import (
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/entry"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// A player with real cards has their hands full, so hints go on for as long as they are taken.

// noteHint remembers the move of a hint for real cards. Where cards keep coming, it offers the hints in runs.
func (s *Session) noteHint(hint *protocol.Speech) {
	if hint == nil || !s.Table.Setup().Real || s.Scripted || s.In(protocol.Puzzling) {
		return
	}
	at := slices.IndexFunc(hint.Actions, func(a protocol.Action) bool { return a.Command.Do == protocol.Play })
	if at < 0 {
		return
	}
	s.State.Hinted = &hintedMove{s.Table.Fingerprint(), game.Bare(hint.Actions[at].Command.Move)}
	if s.View().Shape == game.Wheel {
		hint.Actions = slices.Insert(hint.Actions, at+1, protocol.Offer(words.LabelFollow, protocol.Follow))
	}
}

// hintedMove is the last hint that was given for real cards.
type hintedMove struct {
	Position string `json:"of"` // the fingerprint of the game
	Move     string `json:"move"`
}

// hintAgain asks for the next hint if a command has just made the move of the last.
func (s *Session) hintAgain(reply *protocol.Reply) {
	hinted := s.State.Hinted
	if hinted == nil || reply.Move == nil || s.In(protocol.Reviewing) || hinted.Position == s.Table.Fingerprint() {
		return
	}
	s.State.Hinted = nil
	before := s.Table.Clone()
	taken := before.GoTo(s.Table.MoveCount()-1) && before.Fingerprint() == hinted.Position && game.Bare(s.Table.LastMove()) == hinted.Move
	if taken && reply.Think == nil && s.Table.Position().Outcome() == game.Playing {
		reply.Think = &protocol.Command{Do: protocol.Hint}
	}
}

// follow makes any moves that the player has confirmed, and asks for the next run of hints.
func (s *Session) follow(c protocol.Command) (protocol.Reply, error) {
	if !s.Table.Setup().Real || s.View().Shape != game.Wheel {
		return refusing(words.EntryNoRuns)(s, c)
	}
	moves := strings.Fields(c.Text)
	if err := s.checkLine(s.Table.MoveCount(), moves); err != nil {
		return protocol.Reply{}, err
	}
	return s.confirmRun(moves)
}

// checkLine tries moves on a copy of the game, so that none is made unless all can be.
func (s *Session) checkLine(from int, moves []string) error {
	trial := s.Table.Clone()
	if !trial.GoTo(from) {
		return errors.New(words.PlayNoSuchMove(from))
	}
	for _, move := range moves {
		if err := trial.Play(move); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) confirmRun(moves []string) (protocol.Reply, error) {
	s.State.Hinted = nil
	reply, err := s.playAll(moves)
	if err == nil && s.Table.Position().Outcome() == game.Playing {
		thinking, _ := s.askForSearch(protocol.Command{Do: protocol.Follow})
		reply.Say = thinking.Say
		reply.Think = thinking.Think
	}
	return reply, err
}

// showRun asks for the card that a run of hints ends with or, if it shows none, for a word when the moves are made.
func (s *Session) showRun(moves []string) protocol.Reply {
	if e, endsWithCard := entry.OfRun(s.Table, moves); endsWithCard && e.Move == game.Bare(e.Move) {
		return s.beginEntry(e)
	}
	s.dropTimeline()
	speech := entry.DescribeRun(s.Table.Position(), moves)
	done := protocol.Offer(words.LabelRunDone, protocol.Follow).Typed("done").AsPrimary()
	done.Command.Text = strings.Join(moves, " ")
	speech.Tone = protocol.Question // so that a double click does not confirm the next run unread
	speech.Actions = []protocol.Action{done, protocol.Offer(words.LabelStopHints, protocol.Dismiss).Typed("stop")}
	return protocol.Reply{Say: &speech}
}
