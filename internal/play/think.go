package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// slowCommand is one that needs a search.
type slowCommand struct {
	waiting string      // said meanwhile
	help    record.Help // what its answer counts as
	// run works on a copy of the session. What it proves there is kept even if the player has moved on.
	run func(context.Context, *Session, Command) (Finding, error)
}

var searches = map[string]slowCommand{
	Hint:     {"Thinking…", record.HelpHint, hint},
	Choices:  {"Weighing every move…", record.HelpHint, choices},
	Key:      {"Looking for the key…", record.HelpSolution, showKey},
	PlayOn:   {"Thinking…", record.HelpHint, playOn},
	Lamp:     {"Looking for a win…", record.HelpLamp, explainLamp},
	Settle:   {"", "", settle},
	Judge:    {run: judge},
	Light:    {"", "", light},
	Review:   {"Going over the game…", record.HelpReview, review},
	TakeBack: {"Looking for the last position that could be won…", record.HelpReview, takeBack},
	Watch:    {"Looking for a win…", record.HelpSolution, watch},
	Solve:    {"Solving…", record.HelpSolution, solve},
	Deal:     {"Looking for a deal…", "", huntDeal},
}

// Finding is a search's answer, on its way back to the game in hand. It counts as help only when it is accepted.
type Finding struct {
	For     string `json:"for"`     // the command
	Of      string `json:"of"`      // the position in hand when it was given
	Learned string `json:"learned"` // the copy's record

	Refusal  string    `json:"refusal,omitempty"`
	Say      *Speech   `json:"say,omitempty"`
	Timeline *Timeline `json:"timeline,omitempty"`
	Back     *int      `json:"back,omitempty"`  // go back to so many moves played
	Moves    []string  `json:"moves,omitempty"` // play them
	Key      bool      `json:"key,omitempty"`   // it stays on show
	Lit      *litLamp  `json:"lit,omitempty"`
	Deal     string    `json:"deal,omitempty"` // the record of a new game
	Kind     string    `json:"kind,omitempty"`
}

func (s *Session) ask(c Command) (Reply, error) {
	if s.missed() && slices.Contains([]string{Hint, Choices, Key, PlayOn, Solve}, c.Do) { // they could only say that it is lost
		s.Timeline = nil
		return Reply{Say: new(s.puzzleSpeech())}, nil
	}
	if searches[c.Do].waiting == "" {
		return Reply{Think: &c}, nil
	}
	return Reply{Think: &c, Say: &Speech{Text: searches[c.Do].waiting, Tone: Thinking, Actions: []Action{offer("Stop", Dismiss)}}}, nil
}

// Task is a search on a copy of the game, which may run on any goroutine and touches no history.
// It gives the command that accepts its answer, and fails only when it is cancelled.
type Task func(context.Context) (Command, error)

// Think prepares the search that a reply or a scene has asked for.
func (s *Session) Think(c Command) Task {
	search, known := searches[c.Do]
	if !known || s.Table == nil {
		return func(context.Context) (Command, error) {
			return Command{}, fmt.Errorf("there is no search for %.20q", c.Do)
		}
	}
	copied := &Session{State: s.State, Preferences: s.Preferences, Scripted: s.Scripted, Table: s.Table.Clone()}
	if s.Timeline != nil {
		copied.Timeline = new(*s.Timeline)
	}
	return func(ctx context.Context) (Command, error) {
		of := fingerprint(copied.Table)
		copied.placeTimeline()
		found, err := search.run(ctx, copied, c)
		if ctx.Err() != nil {
			return Command{}, ctx.Err()
		} else if err != nil {
			found = Finding{Refusal: err.Error()}
		}
		found.For, found.Of, found.Learned = c.Do, of, copied.Table.Record().String()
		return Command{Do: Accept, Finding: &found}, nil
	}
}

func (s *Session) accept(c Command) (Reply, error) {
	found := c.Finding
	if found == nil {
		return Reply{}, errors.New("there is no finding to accept")
	}
	if found.Deal != "" {
		t, err := games.ReadRecord(strings.NewReader(found.Deal))
		if err != nil {
			return Reply{}, err
		}
		s.Kind = found.Kind
		return s.take(t, false), nil
	}
	s.learn(found.Learned)
	switch {
	case found.Of != fingerprint(s.Table):
		return Reply{}, nil
	case found.Refusal != "":
		return Reply{}, errors.New(found.Refusal)
	}
	if help := searches[found.For].help; help != "" {
		s.charge(help)
	}
	s.Lit = firstOf(found.Lit, s.Lit)
	s.Key = s.Key || found.Key
	if found.Moves != nil {
		reply, err := s.playAll(found.Moves)
		if !reply.Won {
			reply.Say = found.Say
		}
		return reply, err
	}
	if found.Back != nil {
		if _, err := s.back(Command{At: *found.Back}); err != nil {
			return Reply{}, err
		}
	}
	if found.Timeline != nil {
		s.offerMistakes(found.Timeline)
		s.openTimeline(*found.Timeline)
	} else if found.Say != nil && found.For != Lamp {
		s.Timeline, s.shown = nil, nil // it speaks of the game in hand
	}
	return Reply{Say: found.Say}, nil
}

// learn keeps what a copy of the game in hand has proved.
func (s *Session) learn(text string) {
	learned, err := record.ParseRecord(text)
	if err != nil || learned.Key() != s.Table.Setup().Key() {
		return
	}
	before := s.Table.Record().String()
	if s.Table.Learn(learned); s.Table.Record().String() != before {
		s.touch()
	}
}
