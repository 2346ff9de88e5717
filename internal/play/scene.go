package play

import (
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/lesson"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/puzzle"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

// Scene returns the table as it now stands.
func (s *Session) Scene() protocol.Scene {
	t := s.Table
	scene := protocol.Scene{
		Mode:    s.frontMode().name(),
		Setup:   t.Setup(),
		ID:      t.Metadata().ID,
		Title:   title.Parts(t.Game().About(), t.Metadata()),
		Aided:   t.Aided(),
		View:    s.View(),
		Moves:   t.MoveNumber(s.onShow().MoveCount()),
		CanUndo: t.CanUndo(),
		CanRedo: t.CanRedo(),
		Seconds: t.Played().Seconds(),
		Aids:    s.State.Aids,
		Lamp:    s.lamp(),
		Prompt:  s.prompt(),
	}
	scene.FollowsKey = s.State.FollowingKey
	s.flagMovesAgainstKey(scene.View.Moves)
	if s.clockRuns() {
		scene.Idle = idleLimit.Seconds()
	}
	// These two are settings, which hold for the next game too. The view shows whether this game has them.
	scene.Aids.Aids = s.Preferences.Aids.Aids
	s.askForLight(&scene)
	if s.State.Unsaved != "" {
		scene.Unsaved = words.SaveFailed(s.State.Unsaved)
	}
	for _, m := range s.State.Modes {
		m.draw(s, &scene)
	}
	return scene
}

// View returns the position on show, with the aids that are on.
func (s *Session) View() game.View {
	view := s.onShow().Position().View(s.State.Aids.Aids)
	if heap := puzzle.OpenHeap(s.onShow()); heap != "" {
		view.Readout = append(view.Readout, heap)
	}
	return view
}

// prompt is the front mode's. It keeps the way back on offer until the first move, whatever else there is to say.
func (s *Session) prompt() protocol.Speech {
	prompt := s.frontMode().prompt(s)
	gameIsOnShow := !s.In(protocol.Reviewing) && !s.In(protocol.Explaining)
	if unplayed(s.Table) && gameIsOnShow && !protocol.Offers(prompt.Actions, protocol.Resume) {
		prompt.Actions = slices.Concat(prompt.Actions, s.leftGameOffers(words.LabelBackToGame))
	}
	return prompt
}

// aside is a remark that need not be read out, since the reply says the same.
func (s *Session) aside(text string) *protocol.Speech {
	return s.remark(protocol.Speech{Text: text, Tone: protocol.Aside})
}

// asideOfSaid puts all that a reply has Said on show, as an aside.
func (s *Session) asideOfSaid(said string) *protocol.Speech {
	speech := s.aside(said)
	speech.RepeatsSaid = true
	return speech
}

// remark makes a speech that hides nothing: the prompt's offers stay, and so do a question, a lesson's advice and an ending.
func (s *Session) remark(speech protocol.Speech) *protocol.Speech {
	prompt := s.prompt()
	speech.Actions = prompt.Actions
	switch {
	case s.Asking():
		speech.Text = words.Paragraph(speech.Text, prompt.String())
		speech.Marks = prompt.Marks
	case s.frontMode().name() == protocol.Learning && prompt.Tone != protocol.Victory:
		speech = lesson.Remark(s.Table, speech)
		speech.Actions = prompt.Actions
	case speech.Tone == protocol.Aside && prompt.Tone != protocol.Aside:
		prompt.Append(speech.Text)
		prompt.RepeatsPrompt = true
		return &prompt
	}
	return &speech
}
