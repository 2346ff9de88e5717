package play

import (
	"errors"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/entry"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// correcting asks which real card of the game was entered wrongly, and which it really was.
type correcting struct{ entry.Correction }

func (correcting) name() protocol.Mode { return protocol.Correcting }

func (m correcting) refresh(t *record.Table) mode {
	if !m.Fits(t) {
		return nil
	}
	return m
}

func (m correcting) prompt(s *Session) protocol.Speech { return m.Prompt(s.Table) }

func (m correcting) draw(s *Session, scene *protocol.Scene) {
	scene.View.Moves = []game.Move{}
	scene.Picker = m.Picker(s.Table)
}

func (m correcting) handler(verb protocol.Verb) handler {
	switch verb {
	case protocol.Enter:
		return m.enter
	case protocol.Correct:
		return (*Session).beginCorrection
	case protocol.Insert:
		return m.insert
	case protocol.Erase, protocol.Undo:
		return m.erase
	case protocol.Dismiss:
		return m.cancel
	case protocol.Tap:
		return m.tap
	}
	return nil
}

// beginCorrection takes any cards of the command's Text. With At, it chooses among the times that a card was entered.
func (s *Session) beginCorrection(c protocol.Command) (protocol.Reply, error) {
	if !s.Table.Setup().Real || s.In(protocol.Visiting) || s.In(protocol.Puzzling) {
		return protocol.Reply{}, errors.New(words.EntryNotCorrectable)
	}
	s.dropTimeline()
	m := correcting{entry.NewCorrection(s.Table)}
	s.setMode(m)
	if c.Text == "" {
		return protocol.Reply{Moved: true}, nil
	}
	return m.enter(s, c)
}

func (m correcting) enter(s *Session, c protocol.Command) (protocol.Reply, error) {
	next, said, err := m.Add(s.Table, c.Text, c.At)
	if err != nil {
		return protocol.Reply{}, err
	}
	if said == "" {
		s.setMode(correcting{next})
		return protocol.Reply{Moved: true}, nil
	}
	s.leaveMode(protocol.Correcting)
	s.State.Lamp = nil
	s.notePositionChanged()
	if waiting, found := modeOf[entering](s); found {
		return m.resumeMove(s, waiting.Entry, said), nil
	}
	return protocol.Reply{Moved: true, Said: said, Say: s.asideOfSaid(said)}, nil
}

// resumeMove goes back to the move that was waiting for its card. If the correction has ruled that move out, it says so.
func (correcting) resumeMove(s *Session, waiting entry.Entry, said string) (reply protocol.Reply) {
	s.leaveMode(protocol.Entering)
	if !waiting.Hinted {
		var err error
		reply, err = s.play(protocol.Command{Move: waiting.Move, Sure: true})
		if err != nil {
			said = words.Paragraph(said, words.Sentence(err.Error()))
		}
	} else if run, holds := entry.OfRun(s.Table, append(slices.Clip(waiting.Before), waiting.Move)); holds {
		reply = s.beginEntry(run)
	} else {
		said = words.Paragraph(said, words.EntryRunBroken)
	}
	reply.Moved = true
	reply.Say = s.aside(said)
	reply.Say.RepeatsSaid = reply.Said == ""
	reply.Said = words.Paragraph(said, reply.Said)
	return reply
}

func (m correcting) insert(s *Session, _ protocol.Command) (protocol.Reply, error) {
	inserting, err := m.BeginInsertion(s.Table)
	if err != nil {
		return protocol.Reply{}, err
	}
	s.setMode(correcting{inserting})
	return protocol.Reply{Moved: true}, nil
}

// erase takes back the wrong card that was named or, with none, the question.
func (m correcting) erase(s *Session, c protocol.Command) (protocol.Reply, error) {
	if m.Card == nil && !m.Inserting {
		return m.cancel(s, c)
	}
	s.setMode(correcting{entry.NewCorrection(s.Table)})
	return protocol.Reply{Moved: true}, nil
}

func (correcting) cancel(s *Session, _ protocol.Command) (protocol.Reply, error) {
	s.leaveMode(protocol.Correcting)
	return protocol.Reply{Moved: true}, nil
}

// tap takes a tap on a card, or on a gap, as naming it.
func (m correcting) tap(s *Session, c protocol.Command) (protocol.Reply, error) {
	place := s.View().Place(c.From)
	if m.Wrong != nil || place.Card == card.None && place.Kind != game.Cell {
		return protocol.Reply{}, errors.New(words.EntryTapACard)
	}
	return m.enter(s, protocol.Command{Text: place.Card.String()})
}
