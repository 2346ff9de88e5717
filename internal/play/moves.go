package play

import (
	"errors"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/entry"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/puzzle"
	"github.com/patience/patience/internal/words"
)

func (s *Session) play(c protocol.Command) (protocol.Reply, error) {
	if s.In(protocol.Puzzling) {
		if err := puzzle.CheckMove(s.Table, c.Move); err != nil {
			return protocol.Reply{}, err
		}
	}
	before := s.Table.Position()
	cardsToEnter, waits := entry.OfMove(s.Table, c.Move)
	spelled := cardsToEnter.Move
	if !waits {
		step, err := before.Play(c.Move)
		if err != nil {
			return protocol.Reply{}, err
		}
		spelled = step.Move
	}
	move := before.View(s.State.Aids.Aids).Offered(spelled)
	// A script cannot answer, so it is asked only what it has asked to be warned of.
	if move.Confirm != "" && !c.Sure && (!s.Scripted || s.State.Aids.Warning) {
		return confirm(move.Confirm, protocol.Command{Do: protocol.Play, Move: spelled}), nil
	}
	if !c.Sure && !s.Scripted {
		if warning := s.keyWarning(spelled); warning != nil {
			return protocol.Reply{Say: warning}, nil
		}
	}
	if waits {
		return s.beginEntry(cardsToEnter), nil
	}
	adopted, err := s.adoptVisitedGame()
	if err != nil {
		return protocol.Reply{}, err
	}
	if err := s.Table.Play(spelled); err != nil {
		return protocol.Reply{}, err
	}
	reply := s.afterMove(move, words.Sentence(s.Table.DescribeLastMove()))
	if adopted != "" && !reply.Won { // The news of a win says whose game it was.
		reply.Said = words.Paragraph(reply.Said, adopted)
		if !s.State.Aids.Lamp {
			reply.Say = s.aside(adopted)
		}
	}
	return reply, nil
}

// playAll makes moves that show no hidden card, and answers as for the last.
func (s *Session) playAll(moves []string) (reply protocol.Reply, err error) {
	for _, move := range moves {
		reply, err = s.play(protocol.Command{Move: move, Sure: true})
		if err != nil {
			return reply, err
		}
	}
	if len(moves) > 1 {
		reply.Move = nil
		reply.Said = ""
	}
	return reply, nil
}

// afterMove follows a move that has been played or redone.
func (s *Session) afterMove(move game.Move, said string) protocol.Reply {
	s.notePositionChanged()
	outcome := s.Table.Position().Outcome()
	reply := protocol.Reply{Said: said, Move: &move, Won: outcome == game.Won && !s.In(protocol.Visiting)}
	if outcome == game.Lost {
		reply.Think = s.searchAfterLoss(false)
	}
	return reply
}

// notePositionChanged follows every change to the cards. A past game in which they change is in hand again.
func (s *Session) notePositionChanged() {
	s.dropTimeline()
	if s.In(protocol.Revisiting) {
		s.setFirstMode(playing{})
	}
	s.noteChange()
}

// showSaid puts what was done on show, unless the table has something more pressing to say.
func (s *Session) showSaid(reply protocol.Reply) protocol.Reply {
	if !s.State.Aids.Lamp && !s.In(protocol.Puzzling) && s.prompt().Actions == nil {
		reply.Say = &protocol.Speech{Text: reply.Said, Tone: protocol.Aside, RepeatsSaid: true}
	}
	return reply
}

func (s *Session) undo(c protocol.Command) (protocol.Reply, error) {
	t := s.Table
	if !t.CanUndo() {
		return protocol.Reply{}, errors.New(words.PlayNothingToUndo)
	}
	if t.UndoIsHelp() && s.helpWouldCount() && !c.Sure && !s.Scripted {
		return confirm(words.PlayConfirmUndo, protocol.Command{Do: protocol.Undo}), nil
	}
	said := words.PlayRestartUndone(t.MoveNumber(t.Metadata().Restarted))
	if t.MoveCount() > t.Puzzle().After {
		said = words.PlayUndone(t.DescribeLastMove())
	}
	t.Undo()
	s.notePositionChanged()
	return s.showSaid(protocol.Reply{Said: said}), nil
}

func (s *Session) redo(protocol.Command) (protocol.Reply, error) {
	t := s.Table
	before := t.Position().View(game.Aids{})
	if !t.Redo() {
		return protocol.Reply{}, errors.New(words.PlayNothingToRedo)
	}
	return s.showSaid(s.afterMove(before.Offered(t.LastMove()), words.PlayRedone(t.DescribeLastMove()))), nil
}

func (s *Session) restart(protocol.Command) (protocol.Reply, error) {
	if s.Table.MoveCount() == s.Table.Puzzle().After {
		return protocol.Reply{}, nil
	}
	s.Table.Restart()
	s.notePositionChanged()
	said := words.PlayRestarted
	if s.Table.RestartIsHelp() && s.helpWouldCount() {
		said = words.Paragraph(said, words.PlayRestartIsHelp)
	}
	return protocol.Reply{Said: said, Say: s.asideOfSaid(said)}, nil
}

func (s *Session) goBack(c protocol.Command) (protocol.Reply, error) {
	if !s.Table.GoTo(c.At) {
		return protocol.Reply{}, errors.New(words.PlayNoSuchMove(c.At))
	}
	s.notePositionChanged()
	return s.showSaid(protocol.Reply{Said: words.PlayBackBefore(s.Table.MoveNumber(c.At + 1))}), nil
}
