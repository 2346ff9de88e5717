package play

import (
	"fmt"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
)

const lessonTitle = "Lesson"

// AllTaught is Preferences.Taught for a face that gives a lesson only when it is asked to.
func AllTaught() string { return strings.Join(games.Names(), " ") + " " }

func (s *Session) taught() bool {
	return strings.Contains(s.Preferences.Taught, s.Table.Setup().Game+" ")
}

// teach is all that moves a lesson on, so that no step goes by unread.
func (s *Session) teach(c Command) (Reply, error) {
	s.Timeline, s.shown = nil, nil
	view := s.View()
	if s.Lesson = c.At; c.At >= 1 && c.At <= len(s.Table.Game().Lesson(view)) {
		return Reply{Say: new(s.lessonSpeech(view))}, nil
	}
	if s.Lesson = 0; !s.taught() {
		s.Preferences.Taught += s.Table.Setup().Game + " "
	}
	return Reply{Said: "The lesson is over."}, nil
}

func (s *Session) lessonSpeech(view game.View) Speech {
	steps := s.Table.Game().Lesson(view)
	at := min(s.Lesson, len(steps))
	actions := []Action{
		{Label: "Next", Word: "next", Command: Command{Do: Lesson, At: at + 1}, Primary: true},
		offer("Skip the lesson", Lesson).typed("skip"),
	}
	if at == len(steps) {
		actions = []Action{offer("Play", Lesson).typed("play").primary()}
	}
	return Speech{
		Title: fmt.Sprintf("%s, %d of %d", lessonTitle, at, len(steps)), Text: steps[at-1].Text,
		Marks: map[Mark][]string{Advised: steps[at-1].Places}, Actions: actions,
	}
}
