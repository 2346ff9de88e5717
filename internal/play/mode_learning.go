package play

import (
	"slices"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// learning is a game's lesson, on the cards that are in view. Only the player moves it on, so no step goes by unread.
type learning struct {
	Step int `json:"step"` // counted from 1
}

func (learning) name() protocol.Mode            { return protocol.Learning }
func (learning) handler(protocol.Verb) handler  { return nil }
func (learning) draw(*Session, *protocol.Scene) {}
func (m learning) refresh(*record.Table) mode   { return m }

func (m learning) prompt(s *Session) protocol.Speech {
	if !s.lessonOnShow() {
		return s.State.Modes[0].prompt(s)
	}
	return m.stepSpeech(s)
}

// lessonOnShow reports whether the prompt is a lesson's step. That gives way to news of a visit or an ending.
func (s *Session) lessonOnShow() bool {
	if s.frontMode().name() != protocol.Learning || s.In(protocol.Visiting) {
		return false
	}
	view := s.View()
	return view.Outcome == game.Playing && !view.Stuck
}

func (m learning) stepSpeech(s *Session) protocol.Speech {
	steps := s.Table.Game().Lesson(s.View())
	at := min(max(m.Step, 1), len(steps))
	next := protocol.Action{Label: words.LabelLessonNext, Word: "next", Command: protocol.Command{Do: protocol.Lesson, At: at + 1}, Primary: true}
	offers := []protocol.Action{next, protocol.Offer(words.LabelLessonSkip, protocol.Lesson).Typed("skip")}
	if at == len(steps) {
		offers = []protocol.Action{protocol.Offer(words.LabelPlay, protocol.Lesson).Typed("play").AsPrimary()}
	}
	return protocol.Speech{
		Title:   words.LessonHeading(at, len(steps)),
		Text:    steps[at-1].Text,
		Marks:   protocol.Marks{protocol.Advised: steps[at-1].Places},
		Actions: offers,
	}
}

func (s *Session) showLessonStep(c protocol.Command) (protocol.Reply, error) {
	s.dropTimeline()
	if 1 <= c.At && c.At <= len(s.Table.Game().Lesson(s.View())) {
		lesson := learning{Step: c.At}
		s.setMode(lesson)
		return protocol.Reply{Say: new(lesson.stepSpeech(s))}, nil
	}
	s.leaveMode(protocol.Learning)
	if !s.taught() {
		s.Preferences.Taught += s.Table.Setup().Game + " "
	}
	return protocol.Reply{Said: words.LessonIsOver}, nil
}

func (s *Session) taught() bool {
	return slices.Contains(strings.Fields(s.Preferences.Taught), s.Table.Setup().Game)
}

// AllTaught is Preferences.Taught for a face that gives a lesson only when it is asked to.
func AllTaught() string { return strings.Join(games.Names(), " ") + " " }
