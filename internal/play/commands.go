package play

import (
	"errors"
	"slices"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/think"
	"github.com/patience/patience/internal/words"
)

// route gives a command to the front mode that has its verb, or else carries it out in the common way.
func (s *Session) route(c protocol.Command) (protocol.Reply, error) {
	if own := s.frontMode().handler(c.Do); own != nil {
		return own(s, c)
	}
	interrupts := (s.Asking() || s.In(protocol.Checking)) && !slices.Contains(passiveVerbs, c.Do)
	layoutWasOnShow := interrupts && s.closeQuestions(c)

	carryOut := commonHandler(c.Do)
	for _, m := range s.State.Modes {
		if own := m.handler(c.Do); own != nil {
			carryOut = own
		}
	}
	reply, err := carryOut(s, c)
	reply.Moved = reply.Moved || interrupts
	reply.Opened = reply.Opened || layoutWasOnShow
	return reply, err
}

// passiveVerbs leave a question about real cards standing. Any other puts it aside.
var passiveVerbs = []protocol.Verb{
	protocol.Save, protocol.Reload, protocol.ReadOut, protocol.Toggle, protocol.Ledger, protocol.Browse, protocol.Share,
	protocol.Accept, protocol.Light, protocol.Measure, protocol.Settle, protocol.CountFrom, protocol.MidGame, protocol.StartOver, protocol.Picture,
	protocol.Method,
}

// commonHandler says what each verb does when no mode has its own way. A verb that only some mode has need not be listed.
func commonHandler(verb protocol.Verb) handler {
	switch verb {
	case protocol.Resume:
		return (*Session).resume
	case protocol.Reload:
		return (*Session).reload
	case protocol.Open:
		return (*Session).openText
	case protocol.Link:
		return (*Session).openLink
	case protocol.Afresh:
		return (*Session).dealAfresh
	case protocol.Deal:
		return (*Session).deal
	case protocol.Again:
		return (*Session).dealAgain
	case protocol.Reopen:
		return (*Session).reopen
	case protocol.Puzzle:
		return (*Session).beginPuzzle

	case protocol.Tap:
		return (*Session).tap
	case protocol.Play:
		return (*Session).play
	case protocol.Undo:
		return (*Session).undo
	case protocol.Redo:
		return (*Session).redo
	case protocol.Restart:
		return (*Session).restart
	case protocol.Finish:
		return (*Session).finish
	case protocol.Back:
		return (*Session).goBack

	case protocol.Correct:
		return (*Session).beginCorrection
	case protocol.Enter, protocol.Erase, protocol.StartOver:
		return refusing(words.EntryNotAsking)
	case protocol.Insert:
		return refusing(words.EntryInsertWhere)
	case protocol.Picture:
		return askForPicture
	case protocol.Check:
		return (*Session).beginCheck
	case protocol.Follow:
		return (*Session).follow
	case protocol.MidGame:
		return refusing(words.EntryNoRim)
	case protocol.Step, protocol.Decision, protocol.Join:
		return (*Session).reopenTimeline
	case protocol.ToRedeal:
		return (*Session).redealAfterTimeline
	case protocol.Why:
		return (*Session).beginWhy

	case protocol.Accept:
		return (*Session).accept
	case protocol.Save:
		return (*Session).saveAgain
	case protocol.Browse:
		return (*Session).browse
	case protocol.CountFrom:
		return (*Session).countFrom
	case protocol.Method:
		return (*Session).showMethod
	case protocol.Share:
		return (*Session).share
	case protocol.ReadOut:
		return (*Session).readOut
	case protocol.Lesson:
		return (*Session).beginLesson
	case protocol.Toggle:
		return (*Session).toggleAid
	case protocol.HideKey:
		return (*Session).hideKey
	case protocol.Ledger:
		return (*Session).readLedger
	case protocol.Dismiss, protocol.Close, protocol.Advance, protocol.SkipLesson:
		return doNothing
	}
	if _, needsSearch := think.For(verb); needsSearch {
		return (*Session).askForSearch
	}
	return refusing(words.PlayNoSuchCommand(string(verb)))
}

func doNothing(*Session, protocol.Command) (protocol.Reply, error) { return protocol.Reply{}, nil }

func refusing(why string) handler {
	return func(*Session, protocol.Command) (protocol.Reply, error) { return protocol.Reply{}, errors.New(why) }
}

// confirm asks before a command that the player may regret. The safe answer is the primary one.
func confirm(question string, c protocol.Command) protocol.Reply {
	c.Sure = true
	no := protocol.Offer(words.LabelNo, protocol.Dismiss).Typed("no").AsPrimary()
	yes := protocol.Action{Label: words.LabelYes, Word: "yes", Command: c}
	return protocol.Reply{Say: &protocol.Speech{Text: question, Tone: protocol.Question, Actions: []protocol.Action{no, yes}}}
}
