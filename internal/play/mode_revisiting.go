package play

import (
	"cmp"
	"errors"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/browse"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/timeline"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// revisiting is a past game that is being reviewed or replayed. The game in hand stays in hand unless the player moves in this one.
type revisiting struct{ playing }

func (revisiting) name() protocol.Mode { return protocol.Revisiting }

func (m revisiting) prompt(s *Session) protocol.Speech {
	prompt := m.playing.prompt(s)
	prompt.Actions = append(prompt.Actions, s.leftGameOffers(words.LabelOwnGame)...)
	return prompt
}

// reopen takes up a stored game, or only reviews or replays it if Name says so.
func (s *Session) reopen(c protocol.Command) (protocol.Reply, error) {
	if c.Name != "" && c.Name != protocol.ToReview && c.Name != protocol.ToReplay {
		return protocol.Reply{}, errors.New(words.PlayReopenHow)
	}
	t, err := history.Find(s.savedHistory(), c.ID, "")
	if err != nil {
		return protocol.Reply{}, err
	}
	if c.Name == "" {
		reply := s.takeInHand(t)
		if s.State.LeftGame != nil && t.Position().Outcome() != game.Playing {
			prompt := s.prompt()
			prompt.Actions = append(prompt.Actions, s.leftGameOffers(words.LabelOwnGame)...)
			reply.Say = &prompt
		}
		return reply, nil
	}
	reply := s.replaceGame(t, revisiting{})
	if c.Name == protocol.ToReplay {
		s.openReplay()
		return reply, nil
	}
	if t.Metadata().Restarted > 0 {
		t.Undo() // The moves that were played are the ones to review.
	}
	asked, err := s.askForSearch(protocol.Command{Do: protocol.Review})
	reply.Think = asked.Think
	reply.Say = asked.Say
	return reply, err
}

func (s *Session) openReplay() {
	t := s.Table
	moves, _ := t.Line()
	start := t.Puzzle().After
	text := words.TimelineReplay(len(moves) - start)
	if t.HasAids() && t.Metadata().Result.Outcome == "" && s.helpWouldCount() {
		s.charge(record.HelpReview)
		text = words.Paragraph(text, words.TimelineReplayIsHelp)
	}
	s.openTimeline(timeline.Timeline{
		Title:   words.HeadingReplay,
		Text:    text,
		At:      start,
		Line:    moves[start:],
		Actions: s.leftGameOffers(words.LabelOwnGame),
	})
}

func (s *Session) browse(c protocol.Command) (protocol.Reply, error) {
	query := cmp.Or(c.Query, &protocol.Query{})
	g, err := s.gameNamed(query.Game)
	if err != nil {
		return protocol.Reply{}, err
	}
	listing, err := browse.List(s.savedHistory(), *query, g, c.Today())
	return protocol.Reply{Listing: &listing}, err
}
