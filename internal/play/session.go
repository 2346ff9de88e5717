// Package play is a game in progress, for every face. It takes a record and a command, and gives
// the record, a scene to draw, and words to say. It alone decides what counts as help, what the
// clock counts, and what becomes of a game from outside. A face only takes input and draws.
//
// What the player is doing is a stack of modes, which mode.go describes. The packages
// below this one hold the work of each mode, and know nothing of the session.
package play

import (
	"errors"
	"time"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/play/entry"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Session is one player at one table. A terminal keeps one for as long as it runs; the page's is
// made anew for each request, from the record and the State. It serves one goroutine.
type Session struct {
	State       State
	Preferences protocol.Preferences
	Table       *record.Table // the game on the table, for reading; nil until one has been opened
	History     History
	Scripted    bool // the commands come from a pipe, which cannot answer a question

	saves        saveQueue
	lastStanding knownStanding
	lastSeen     time.Time // when the player was last there; zero while the clock is paused
}

// Do carries out a command. A refused one changes nothing, and its reply says why.
// The face then calls Save, and draws the Scene.
func (s *Session) Do(c protocol.Command) (protocol.Reply, error) {
	if s.Table == nil {
		return s.openFirstGame(c)
	}
	s.refreshModes()
	state, preferences := s.State, s.Preferences
	viewBefore := s.View()
	movesBefore := s.onShow().MoveCount()
	aidedBefore := s.Table.Aided()
	lessonBefore := s.lessonUnderWay()

	reply, err := s.route(c)
	if err != nil {
		s.State, s.Preferences = state, preferences
		s.refreshModes()
		return s.refuse(err)
	}
	s.followUp(c, &reply)
	s.noteTaught(lessonBefore)
	if !reply.Opened {
		s.noteEffects(&reply, viewBefore, movesBefore)
		if !aidedBefore && s.Table.Used(record.HelpUndo) && !s.In(protocol.Visiting) && !s.In(protocol.Learning) {
			s.noteUndoWasHelp(&reply)
		}
	}
	return reply, nil
}

func (s *Session) openFirstGame(c protocol.Command) (protocol.Reply, error) {
	if !c.Do.OpensGame() {
		return s.refuse(record.ErrNoRecord)
	}
	reply, err := commonHandler(c.Do)(s, c)
	if err != nil {
		return s.refuse(err)
	}
	s.followUp(c, &reply)
	return reply, nil
}

// followUp brings the modes and the aids up to date with what a command has done.
func (s *Session) followUp(c protocol.Command, reply *protocol.Reply) {
	s.refreshModes()
	if m, found := modeOf[puzzling](s); found {
		m.judge(s, reply, causeOf(c, *reply))
	}
	s.hintAgain(reply)
	s.measureOpenedLoss(reply)
	s.chargeForAids()
}

func (s *Session) noteUndoWasHelp(reply *protocol.Reply) {
	reply.Said = words.Paragraph(reply.Said, words.PlayUndoWasHelp)
	if reply.Say == nil || reply.Say.Tone == protocol.Aside {
		reply.Say = s.asideOfSaid(reply.Said)
	}
}

// refuse says why not, and points at any cards in the way.
func (s *Session) refuse(err error) (protocol.Reply, error) {
	speech := protocol.Speech{Text: words.Sentence(err.Error()), Tone: protocol.Refusal}
	if s.Table == nil {
		return protocol.Reply{Say: &speech}, err
	}
	s.refreshModes()
	said := s.remark(speech)
	if refusal, ok := words.RefusalIn(err); ok && refusal.InTheWay != nil {
		said.Point(protocol.Note{Waits: finding.IDs(refusal.InTheWay)})
	}
	if clash, ok := errors.AsType[entry.Clash](err); ok {
		said.Point(protocol.Note{Waits: clash.Places})
		said.Actions = append([]protocol.Action{clash.Offer}, said.Actions...)
	}
	return protocol.Reply{Say: said}, err
}
