package play

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

const sharedTitle = "Shared game"

// visitSpeech says what a game from outside is, and what playing it would count as.
func (s *Session) visitSpeech() Speech {
	t := s.Table
	text := "It is not in your history. If you play on from here, it becomes yours and counts as aided."
	if t.MoveCount() == 0 && !t.Aided() && t.Notes().Result.Outcome != game.Won {
		text = "It is not in your history. If you play on from here, it becomes yours."
	}
	switch t.Position().Outcome() {
	case game.Won:
		text = "It was won in " + Count(t.MoveCount(), "move") + ". You can play its deal, which then counts as aided, as you have its solution."
	case game.Lost:
		text = "It was lost after " + Count(t.MoveCount(), "move") + ". You can play its deal yourself."
	}
	return Speech{Title: sharedTitle, Text: text, Actions: s.visitActions()}
}

func (s *Session) visitActions() []Action {
	home := Action{Label: "My own game", Word: "return", Command: Command{Do: Resume}}
	return []Action{offer("Play this deal", Afresh).primary(), home}
}

// own begins the player's own game from the first moves of a visited one. It takes no result and no time with it.
func (s *Session) own(moves []string) (*record.Table, error) {
	visited := s.Table.Notes()
	t, err := record.Open(s.Table.Game(), record.Record{Setup: visited.Setup, Moves: moves, Help: visited.Help, Verdict: visited.Verdict})
	if err != nil {
		return nil, err
	}
	t.Learn(s.Table.Record())
	if len(moves) > 0 {
		t.UseHelp(record.HelpShared)
	} else if visited.Result.Outcome == game.Won {
		t.UseHelp(record.HelpSolution)
	}
	return t, nil
}

// adopt makes a visited game the player's, as they are about to move in it, and says what that costs.
func (s *Session) adopt() (string, error) {
	if !s.Visiting {
		return "", nil
	}
	t, err := s.own(s.Table.Moves())
	if err != nil {
		return "", err
	}
	if s.Table, s.Visiting = t, false; t.Aided() {
		return "The game is now yours, and counts as aided.", nil
	}
	return "The game is now yours.", nil
}

func (s *Session) afresh(Command) (Reply, error) {
	t, err := s.own(nil)
	if err != nil {
		return Reply{}, err
	}
	return s.take(t, false), nil
}
