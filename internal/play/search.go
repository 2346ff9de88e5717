package play

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/think"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// askForSearch has the face start the search that a command needs.
func (s *Session) askForSearch(c protocol.Command) (protocol.Reply, error) {
	reply := protocol.Reply{Think: &c}
	if search, _ := think.For(c.Do); search.Waiting != "" {
		stop := protocol.Offer(words.LabelStop, protocol.Dismiss)
		reply.Say = &protocol.Speech{Text: search.Waiting, Tone: protocol.Thinking, Actions: []protocol.Action{stop}}
	}
	return reply, nil
}

// Task is a search on a copy of the game, which may run on any goroutine and touches no history.
// It gives the command that accepts its result.
type Task func(context.Context) (protocol.Command, error)

// Think prepares the search that a reply or a scene has asked for.
func (s *Session) Think(c protocol.Command) Task {
	if s.Table == nil {
		return func(context.Context) (protocol.Command, error) { return protocol.Command{}, record.ErrNoRecord }
	}
	s.refreshModes()
	request := think.Request{Command: c, Table: s.Table.Clone(), Lamp: s.lamp(), Aim: s.Preferences.HintAim(), Scripted: s.Scripted}
	request.Shown = request.Table
	if s.In(protocol.Reviewing) {
		request.Shown = s.onShow().Clone()
	}
	return request.Run
}

// accept takes in a search's result. What it proved is kept even if the player has moved on, but only what is shown counts as help.
func (s *Session) accept(c protocol.Command) (protocol.Reply, error) {
	result, err := think.ResultOf(c)
	if err != nil {
		return protocol.Reply{}, err
	}
	if result.Deal != "" {
		return s.acceptDeal(result)
	}
	s.learn(c.Text)
	if result.Position != s.Table.Fingerprint() {
		return protocol.Reply{}, nil
	}
	if result.Refusal != "" {
		return protocol.Reply{}, errors.New(result.Refusal)
	}
	if search, _ := think.For(result.For); search.Help != "" {
		s.charge(search.Help)
	}
	s.State.Lamp = cmp.Or(result.Lamp, s.State.Lamp)
	s.State.FollowingKey = s.State.FollowingKey || result.KeepsKey
	return s.showResult(result)
}

func (s *Session) showResult(result think.Result) (protocol.Reply, error) {
	if result.For == protocol.Hint {
		s.noteHint(result.Say)
	}
	switch {
	case result.For == protocol.Judge:
		return s.judgeAfterSearch(), nil
	case result.For == protocol.Measure:
		return s.showProgress(result), nil
	case result.For == protocol.Follow && len(result.Moves) > 0:
		return s.showRun(result.Moves), nil
	case result.Moves != nil:
		reply, err := s.playAll(result.Moves)
		if !reply.Won {
			reply.Say = result.Say
		}
		return reply, err
	case result.Back != nil:
		if _, err := s.goBack(protocol.Command{At: *result.Back}); err != nil {
			return protocol.Reply{}, err
		}
	case result.Timeline != nil:
		line := *result.Timeline
		line.Actions = append(line.Actions, s.keepMistakes(line.Stretches)...)
		if s.In(protocol.Revisiting) {
			line.Actions = append(line.Actions, s.leftGameOffers(words.LabelOwnGame)...)
		}
		s.openTimeline(line)
	case result.Impossible:
		result.Say = new(s.prompt())
	case result.Say == nil:
	case result.For == protocol.Lamp && s.In(protocol.Reviewing):
		result.Say.Actions = s.prompt().Actions // The lamp speaks of the step on show.
	case result.For != protocol.Lamp:
		s.dropTimeline() // Any other help speaks of the game in hand.
	}
	return protocol.Reply{Say: result.Say}, nil
}

func (s *Session) acceptDeal(result think.Result) (protocol.Reply, error) {
	t, err := games.ReadRecord(strings.NewReader(result.Deal))
	if err != nil {
		return protocol.Reply{}, err
	}
	s.State.DealKind = result.DealKind
	return s.takeInHand(t), nil
}

// learn keeps what a copy of the game in hand has proved.
func (s *Session) learn(text string) {
	learned, err := record.ParseOwn(text)
	if err != nil || learned.Identity() != s.Table.Setup().Identity() {
		return
	}
	before := s.Table.Record().String()
	s.Table.Learn(learned)
	if s.Table.Record().String() != before {
		s.noteChange()
	}
}
