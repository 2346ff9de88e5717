// Package lesson lays out a game's lesson, and says what a newcomer should hear at each position of it.
// That follows from the moves alone, so the lesson keeps step with any move and any undo.
package lesson

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Open lays out a game's lesson.
func Open(g game.Game) (*record.Table, error) {
	lesson := g.Lesson()
	return record.Open(g, record.Record{Setup: lesson.Setup, Moves: lesson.Opening})
}

// Is reports whether a table holds the lesson's game. One that has been saved is the player's own, whatever its cards.
func Is(t *record.Table) bool {
	return t.Metadata().ID == "" && t.Setup().Identity() == t.Game().Lesson().Setup.Identity() && MovesMade(t) >= 0
}

// MovesMade leaves out the opening.
func MovesMade(t *record.Table) int { return t.MoveCount() - len(t.Game().Lesson().Opening) }

// presentStep goes through the game, and at each position takes the first step that has not been taken before.
func presentStep(t *record.Table) (step game.LessonStep) {
	if t.Position().Outcome() != game.Playing {
		return game.LessonStep{Title: words.LessonLost.Title, Text: words.LessonLost.Text}
	}
	lesson := t.Game().Lesson()
	var explained []string
	for moves := len(lesson.Opening); moves <= t.MoveCount(); moves++ {
		for _, step = range lesson.Steps(t.PositionAt(moves)) {
			if step.Topic == "" || !slices.Contains(explained, step.Topic) {
				break
			}
		}
		explained = append(explained, step.Topic)
	}
	return step
}

// Prompt is what the table says of a lesson that is not yet won. It also reports whether there is no new topic to explain.
func Prompt(t *record.Table) (speech protocol.Speech, nothingNew bool) {
	step := presentStep(t)
	return draw(t, step), step.Topic == ""
}

// Remark puts some news in place of the present step's text, and keeps its advice.
func Remark(t *record.Table, news protocol.Speech) protocol.Speech {
	step := presentStep(t)
	if step.Move == "" {
		news.Text = words.Paragraph(news.Text, step.Text)
	}
	step.Title = news.Title
	step.Text = news.Text
	step.Places = nil
	speech := draw(t, step)
	speech.Tone = news.Tone
	return speech
}

func draw(t *record.Table, step game.LessonStep) protocol.Speech {
	view := t.Position().View(game.Aids{})
	move := view.Offered(step.Move)
	speech := protocol.Speech{
		Title: step.Title,
		Text:  step.Text,
		Marks: protocol.Marks{protocol.Advised: view.Ends(step.Move), protocol.Awaited: step.Places},
	}
	switch {
	case step.Move == "":
		back := protocol.Command{Do: protocol.Back, At: lastSoundMove(t)}
		speech.Actions = []protocol.Action{{Label: words.LabelTakeBack, Word: "back", Command: back, Primary: true}}
	case move.From == "":
		redeal := protocol.Command{Do: protocol.Play, Move: move.Move}
		speech.Actions = []protocol.Action{{Label: move.Label, Word: move.Move, Command: redeal, Primary: true}}
	default:
		call := words.LessonTurn
		if c := view.Place(move.From).Card; c != card.None {
			call = words.LessonPlay(c)
		}
		speech.Caption = words.Paragraph(step.Text, call)
		speech.Text = words.Paragraph(step.Text, words.LessonTry(t.Position().Describe(step.Move)))
		speech.Arrows = []protocol.Arrow{{From: move.From, To: move.To, Kind: protocol.RightMove}}
	}
	return speech
}

// lastSoundMove returns how many of the player's moves lead to the last position from which the lesson's advice wins.
func lastSoundMove(t *record.Table) int {
	lesson := t.Game().Lesson()
	moves := MovesMade(t)
	for moves > 0 && !adviceWins(lesson, t.PositionAt(len(lesson.Opening)+moves)) {
		moves--
	}
	return moves
}

func adviceWins(lesson game.Lesson, p game.Position) bool {
	for p.Outcome() == game.Playing {
		steps := lesson.Steps(p)
		played, err := p.Play(steps[len(steps)-1].Move)
		if err != nil {
			return false
		}
		p = played.After
	}
	return p.Outcome() == game.Won
}
