package play

import (
	"cmp"
	"errors"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/timeline"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// reviewing is an open timeline, whose step is on show in place of the game in hand.
type reviewing struct {
	timeline.Timeline
	shown *record.Table // a copy of the game at the step, which refresh lays out
}

func (reviewing) name() protocol.Mode { return protocol.Reviewing }

func (m reviewing) refresh(t *record.Table) mode {
	if !m.Fits(t) {
		return nil
	}
	line := m.Seek(t, m.Step)
	shown, err := line.Show(t)
	if err != nil {
		return nil
	}
	return reviewing{line, shown}
}

func (m reviewing) prompt(s *Session) protocol.Speech { return m.Prompt(s.Table, m.shown.Position()) }

func (m reviewing) draw(s *Session, scene *protocol.Scene) {
	scene.Track = m.Track(s.Table, m.shown.Position())
}

func (m reviewing) handler(verb protocol.Verb) handler {
	switch verb {
	case protocol.Step:
		return m.step
	case protocol.Decision:
		return m.stepToDecision
	case protocol.Close:
		return m.close
	case protocol.Join:
		return m.join
	case protocol.Tap:
		return refusing(words.TimelineIsOpen)
	}
	return nil
}

func (m reviewing) step(s *Session, c protocol.Command) (protocol.Reply, error) {
	var reply protocol.Reply
	// One step forward is shown as a move, unless the cards have only now been laid out.
	if m.shown != nil && c.At == m.Step+1 && m.Step < m.Length() {
		reply.Move = new(s.View().Offered(m.NextMove(s.Table)))
	}
	m.Step = c.At
	stepped, fits := m.refresh(s.Table).(reviewing)
	if !fits {
		return protocol.Reply{}, errors.New(words.TimelineNone)
	}
	s.setMode(stepped)
	s.State.Closed = nil
	reply.Said = stepped.Announce(s.Table, stepped.shown.Position())
	return reply, nil
}

func (m reviewing) stepToDecision(s *Session, _ protocol.Command) (protocol.Reply, error) {
	return m.step(s, protocol.Command{At: m.NextDecision()})
}

func (m reviewing) close(s *Session, _ protocol.Command) (protocol.Reply, error) {
	s.leaveMode(protocol.Reviewing)
	s.State.Closed = &m.Timeline
	return protocol.Reply{}, nil
}

// join brings the game in hand to the step that the player saw.
func (m reviewing) join(s *Session, c protocol.Command) (protocol.Reply, error) {
	line := m.Seek(s.Table, *cmp.Or(c.Shown, &m.Step))
	if _, err := line.Show(s.Table); err != nil {
		return protocol.Reply{}, err
	}
	s.Table.GoTo(min(line.Step, line.At))
	if _, err := s.adoptVisitedGame(); err != nil {
		return protocol.Reply{}, err
	}
	s.charge(record.HelpSolution)
	s.notePositionChanged()
	for _, move := range line.Played() {
		if err := s.Table.Play(move); err != nil {
			return protocol.Reply{}, err
		}
	}
	if s.Table.Position().Outcome() == game.Won {
		return protocol.Reply{Moved: true, Won: true}, nil
	}
	said := words.TimelineJoined
	switch {
	case line.Step < line.At:
		said = words.PlayBackBefore(s.Table.MoveNumber(line.Step + 1))
	case line.Peeked:
		said = words.TimelineJoinedPeeked
	default:
		s.Table.SetPlan(line.Line[line.Step-line.At:])
	}
	return protocol.Reply{Moved: true, Said: said, Say: s.asideOfSaid(said)}, nil
}

// Timeline returns the open timeline, or else the one that was last closed if a step can open it again, or nil.
func (s *Session) Timeline() *timeline.Timeline {
	if m, open := modeOf[reviewing](s); open {
		return &m.Timeline
	}
	return s.State.Closed
}

// onShow is the table whose position the player is looking at.
func (s *Session) onShow() *record.Table {
	if m, open := modeOf[reviewing](s); open && m.shown != nil {
		return m.shown
	}
	return s.Table
}

func (s *Session) openTimeline(line timeline.Timeline) {
	s.dropTimeline()
	s.setMode(reviewing{Timeline: line.Open(s.Table)})
	s.refreshModes()
}

func (s *Session) dropTimeline() {
	s.leaveMode(protocol.Reviewing)
	s.State.Closed = nil
}

// reopenTimeline carries out a timeline's command on the one that was last closed.
func (s *Session) reopenTimeline(c protocol.Command) (protocol.Reply, error) {
	if s.State.Closed == nil {
		return protocol.Reply{}, errors.New(words.TimelineNone)
	}
	return reviewing{Timeline: *s.State.Closed}.handler(c.Do)(s, c)
}

// redealAfterTimeline redeals, after playing to its end any line on the timeline that leads to the redeal.
func (s *Session) redealAfterTimeline(protocol.Command) (protocol.Reply, error) {
	if line := s.Timeline(); line != nil && protocol.Offers(line.Actions, protocol.ToRedeal) {
		toTheEnd := protocol.Command{Shown: new(line.Length())}
		if _, err := (reviewing{Timeline: *line}).join(s, toTheEnd); err != nil {
			return protocol.Reply{}, err
		}
	}
	return s.play(protocol.Command{Move: s.View().DealMove, Sure: true})
}
