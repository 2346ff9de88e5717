package play

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/timeline"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// visiting is a game from outside. It may be anybody's, so it is not saved unless the player moves in it.
type visiting struct{}

func (visiting) name() protocol.Mode           { return protocol.Visiting }
func (visiting) handler(protocol.Verb) handler { return nil }

func (visiting) draw(_ *Session, scene *protocol.Scene) {
	scene.Title[1] = words.TitleShared(scene.Title[1])
	scene.Aided = false
}

// prompt says what the game is, and what playing it would count as.
func (visiting) prompt(s *Session) protocol.Speech {
	t := s.Table
	prompt := protocol.Speech{Title: words.VisitHeading, Actions: []protocol.Action{
		protocol.Offer(words.LabelPlayDeal, protocol.Afresh).AsPrimary(),
		protocol.ReturnOffer(words.LabelOwnGame, protocol.Command{Do: protocol.Resume}),
	}}
	switch t.Position().Outcome() {
	case game.Won:
		prompt.Text = words.VisitWon(t.MoveCount())
	case game.Lost:
		prompt.Text = words.VisitLost(t.MoveCount())
	default:
		prompt.Text = words.VisitUnfinished(t.MoveCount() > 0 || t.Aided() || t.Metadata().Result.Outcome == game.Won)
	}
	return prompt
}

// visit shows a game from outside. One that is over opens on its timeline.
func (s *Session) visit(t *record.Table) protocol.Reply {
	reply := s.replaceGame(t, visiting{})
	if t.Position().Outcome() != game.Playing {
		about := visiting{}.prompt(s)
		s.openTimeline(timeline.Timeline{Title: about.Title, Text: about.Text, Actions: about.Actions, At: t.MoveCount(), Step: t.MoveCount()})
	}
	return reply
}

// ownCopy begins the player's own game from the first moves of another. It takes no result and no time with it.
func ownCopy(visited *record.Table, moves []string) (*record.Table, error) {
	notes := visited.Metadata()
	t, err := record.Open(visited.Game(), record.Record{Setup: notes.Setup, Moves: moves, Help: notes.Help, Verdict: notes.Verdict})
	if err != nil {
		return nil, err
	}
	t.Learn(visited.Record())
	if len(moves) > 0 {
		t.UseHelp(record.HelpShared)
	} else if notes.Result.Outcome == game.Won {
		t.UseHelp(record.HelpSolution)
	}
	return t, nil
}

// adoptVisitedGame makes a visited game the player's, as they are about to move in it, and says what that costs.
func (s *Session) adoptVisitedGame() (said string, err error) {
	if !s.In(protocol.Visiting) {
		return "", nil
	}
	t, err := ownCopy(s.Table, s.Table.Moves())
	if err != nil {
		return "", err
	}
	s.Table = t
	s.setFirstMode(playing{})
	if t.Aided() {
		return words.VisitOwnedAided, nil
	}
	return words.VisitOwned, nil
}

func (s *Session) dealAfresh(protocol.Command) (protocol.Reply, error) {
	t, err := ownCopy(s.Table, nil)
	if err != nil {
		return protocol.Reply{}, err
	}
	return s.takeInHand(t), nil
}
