package play

import (
	"errors"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/explain"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// explaining plays the answer to "Why?" in place of the cards on show. The game in hand is never touched,
// so the cards are back as soon as the mode is left, which any command of the player's does.
type explaining struct {
	explain.Why
	Frame int `json:"frame"`
}

func (explaining) name() protocol.Mode { return protocol.Explaining }

func (m explaining) refresh(t *record.Table) mode {
	if m.Position != t.Fingerprint() {
		return nil
	}
	return m
}

func (m explaining) prompt(s *Session) protocol.Speech {
	frame, _ := m.frame(s)
	return frame.Speech
}

func (m explaining) draw(s *Session, scene *protocol.Scene) {
	frame, _ := m.frame(s)
	scene.View = frame.Position.View(s.State.Aids.Aids)
	scene.View.Moves = []game.Move{}
	scene.Next = &protocol.Timed{
		Command: protocol.Command{Do: protocol.Advance},
		Seconds: frame.Time.Seconds(),
	}
}

func (m explaining) handler(verb protocol.Verb) handler {
	switch {
	case verb == protocol.Advance:
		return m.advance
	case verb == protocol.Dismiss || verb == protocol.Tap:
		return m.stop
	case slices.Contains(passiveVerbs, verb):
		return nil
	}
	return m.giveWay
}

func (m explaining) advance(s *Session, c protocol.Command) (protocol.Reply, error) {
	m.Frame++
	frame, found := m.frame(s)
	if !found {
		return m.stop(s, c)
	}
	s.setMode(m)
	return protocol.Reply{Move: frame.Move}, nil
}

func (m explaining) stop(s *Session, _ protocol.Command) (protocol.Reply, error) {
	s.leaveMode(protocol.Explaining)
	return protocol.Reply{Said: words.WhyCardsAreBack, Say: m.Afterwards()}, nil
}

// giveWay puts the cards back, and then carries out another command.
func (explaining) giveWay(s *Session, c protocol.Command) (protocol.Reply, error) {
	s.leaveMode(protocol.Explaining)
	return s.route(c)
}

// frame returns the one on show. Past the last, or if a stored state names none, it has the cards as they are.
func (m explaining) frame(s *Session) (frame explain.Frame, found bool) {
	if start := m.start(s); start != nil {
		frame, found = m.FrameAt(start, m.Frame)
	}
	if !found {
		frame.Position = s.onShow().Position()
	}
	return frame, found
}

// start returns the position that both ways begin at, or nil if it is no longer to be had.
func (m explaining) start(s *Session) game.Position {
	line := s.Timeline()
	switch {
	case m.OnTimeline && line != nil:
		if shown, err := line.Seek(s.Table, m.At).Show(s.Table); err == nil {
			return shown.Position()
		}
	case !m.OnTimeline && 0 <= m.At && m.At <= s.Table.MoveCount():
		return s.Table.PositionAt(m.At)
	}
	return nil
}

func (s *Session) beginWhy(c protocol.Command) (protocol.Reply, error) {
	why, err := explain.ParseWhy(c)
	if err != nil {
		return protocol.Reply{}, err
	}
	m := explaining{Why: why}
	if _, found := m.frame(s); !found || m.refresh(s.Table) == nil {
		return protocol.Reply{}, errors.New(words.WhyNothing)
	}
	// To be told of a slip in a puzzle is no help, but to be shown the right way is.
	if !s.Table.Aided() {
		s.charge(record.HelpHint)
	}
	s.setMode(m)
	return protocol.Reply{}, nil
}
