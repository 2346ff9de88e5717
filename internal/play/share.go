package play

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

// Sharing puts the game on the table in a line. Only a game of the player's own has a result to claim.
func (s *Session) Sharing() protocol.Sharing {
	s.refreshModes()
	t := s.Table
	if s.In(protocol.Learning) {
		easy, _ := record.New(t.Game(), t.Game().Lesson().EasyDeal) // It is a numbered deal under named rules.
		return protocol.Sharing{Text: words.ShareHeading(title.Of(easy)), Link: easy.DealLink()}
	}
	name := title.Of(t)
	if t.Puzzle().Mistake != "" {
		name = words.ShareMistake(t.Game().About().Title)
	}
	return protocol.Sharing{Text: words.Paragraph(words.ShareHeading(name), s.resultToShare()), Link: games.StartLink(t)}
}

func (s *Session) resultToShare() string {
	result := s.Table.Metadata().Result
	attempt, inPuzzle := modeOf[puzzling](s)
	switch {
	case s.In(protocol.Visiting):
	case result.Outcome == game.Won && inPuzzle:
		return words.ShareSolved(attempt.SolvedHow(s.Table))
	case result.Outcome == game.Won:
		return words.ShareWon(result.Moves, result.Played, s.standing().Aided)
	case result.Outcome == game.Lost && !inPuzzle:
		return words.Paragraph(words.ShareLost(result.Moves), s.placedToShare())
	}
	return ""
}

// placedToShare is empty if the player has gone back from the loss.
func (s *Session) placedToShare() string {
	if s.Table.Position().Outcome() != game.Lost {
		return ""
	}
	return words.SharePlaced(history.CardsPlaced(s.Table.Position()))
}

func (s *Session) share(protocol.Command) (protocol.Reply, error) {
	return protocol.Reply{Share: new(s.Sharing())}, nil
}

// Shared returns the game so far as a record that anyone can replay, with nothing of the player's history.
func (s *Session) Shared() record.Record {
	return record.Record{Setup: s.Table.Setup(), Moves: s.Table.Moves()}
}
