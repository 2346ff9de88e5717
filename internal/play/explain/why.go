package explain

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// These say how long each frame stands. A long way goes faster, so that its moves take about wayTime in all.
const (
	firstMoveTime = 1300 * time.Millisecond
	slowestMove   = 1000 * time.Millisecond
	fastestMove   = 350 * time.Millisecond
	wayTime       = 5 * time.Second
	pointTime     = 1200 * time.Millisecond
	timePerWord   = 200 * time.Millisecond
)

// Why is the answer to "Why?": a wrong way and a right way to go on from one position. It travels in the offer that asks for it.
type Why struct {
	Position   string `json:"of"`                 // the fingerprint of the game in hand
	At         int    `json:"at"`                 // the moves played before both ways
	OnTimeline bool   `json:"timeline,omitempty"` // At is a step of the timeline, and not of the game

	Note protocol.Note `json:"note"`
	// Then is said again once the cards are back. It is nil where the table's own prompt made the offer.
	Then *protocol.Speech `json:"then,omitempty"`
}

// WhyAt begins the answer for a note that is drawn on the position after so many moves of a game.
func WhyAt(t *record.Table, at int, note protocol.Note) Why {
	ways := protocol.Note{Wrong: note.Wrong, Right: note.Right}
	return Why{Position: t.Fingerprint(), At: at, Note: ways}
}

// ParseWhy reads the answer that a Why command brings.
func ParseWhy(c protocol.Command) (Why, error) {
	var why Why
	if json.Unmarshal(c.Result, &why) != nil {
		return Why{}, errors.New(words.WhyNothing)
	}
	return why, nil
}

// Offers returns the offer of "Why?", or none if neither way has a move that can be played in the open.
func (w Why) Offers(start game.Position) []protocol.Action {
	canBegin := func(way protocol.Way) bool { return len(way.Moves) > 0 && playOpenly(start, way.Moves[0]) != nil }
	if !canBegin(w.Note.Wrong) && !canBegin(w.Note.Right) {
		return nil
	}
	return []protocol.Action{w.offer()}
}

func (w Why) offer() protocol.Action {
	offer := protocol.Offer(words.LabelWhy, protocol.Why)
	offer.Command.Result, _ = json.Marshal(w) // It holds only strings and numbers.
	return offer
}

// OfferedIn returns a speech with "Why?" as its second offer. The speech comes back after the answer.
func (w Why) OfferedIn(speech protocol.Speech, start game.Position) *protocol.Speech {
	w.Then = &speech
	if w.Offers(start) == nil {
		return &speech
	}
	return w.Afterwards()
}

// Afterwards returns the speech that made the offer, or nil if the prompt did.
func (w Why) Afterwards() *protocol.Speech {
	if w.Then == nil {
		return nil
	}
	speech := *w.Then
	speech.Actions = slices.Insert(slices.Clone(speech.Actions), min(len(speech.Actions), 1), w.offer())
	return &speech
}

// Frame is one picture of the answer.
type Frame struct {
	Position game.Position
	Move     *game.Move // the one that has just been made, if any
	Speech   protocol.Speech
	Time     time.Duration // for which it stands
}

// FrameAt returns one picture, counted from 0, of the wrong way and then the right way. None shows a hidden card.
func (w Why) FrameAt(start game.Position, index int) (frame Frame, found bool) {
	frames := slices.Concat(
		framesOf(start, w.Note.Wrong, words.HeadingWrongWay, protocol.WrongMove),
		framesOf(start, w.Note.Right, words.HeadingRightWay, protocol.RightMove))
	if index < 0 || index >= len(frames) {
		return Frame{}, false
	}
	return frames[index], true
}

// framesOf draws each move of a way before it is made, and ends with the way's point.
func framesOf(start game.Position, way protocol.Way, heading string, kind protocol.ArrowKind) []Frame {
	if len(way.Moves) == 0 {
		return nil
	}
	moveTime := min(max(wayTime/time.Duration(len(way.Moves)), fastestMove), slowestMove)
	var frames []Frame
	var traced []finding.Move
	var made *game.Move
	point := protocol.Note{Caption: way.Point}
	now := start
	for i, spelling := range way.Moves {
		move := now.Trace(game.Bare(spelling))
		traced = append(traced, move)
		arrows := Arrows(move, kind)
		note := protocol.Note{Caption: words.CaptionWhyMove(move, i == 0), Arrows: arrows}
		frames = append(frames, Frame{now, made, speechOf(heading, note), moveTime})

		next := playOpenly(now, spelling)
		if next == nil {
			point.Arrows = arrows
			point.Footnote = words.WhyCardIsHidden
			made = nil
			break
		}
		now = next
		made = new(game.NewMove(move))
	}
	frames[0].Time = firstMoveTime

	// Only the point is read out, and it tells the whole way.
	last := speechOf(heading, point)
	last.Text = words.Paragraph(words.WhyLine(traced), way.Point, point.Footnote)
	last.Tone = ""
	readingTime := pointTime + timePerWord*time.Duration(len(strings.Fields(way.Point)))
	frames = append(frames, Frame{now, made, last, readingTime})

	marks := protocol.Note{Waits: way.Waits, Awaited: way.Awaited}
	for i := range frames {
		frames[i].Speech.Draw(CarryMarks(marks, start, frames[i].Position))
	}
	return frames
}

func speechOf(heading string, note protocol.Note) protocol.Speech {
	stop := protocol.Offer(words.LabelStop, protocol.Dismiss)
	speech := protocol.Speech{Title: heading, Text: note.Caption, Tone: protocol.Aside, Actions: []protocol.Action{stop}}
	speech.Draw(note)
	return speech
}

// CarryMarks moves a note's marks from one position to a later one.
func CarryMarks(note protocol.Note, before, after game.Position) protocol.Note {
	was, now := before.View(game.Aids{}), after.View(game.Aids{})
	note.Waits = follow(was, now, note.Waits)
	note.Awaited = follow(was, now, note.Awaited)
	return note
}

// follow takes each mark with its card across a grid, and drops it if the card has been built.
func follow(before, after game.View, ids []string) (followed []string) {
	for _, id := range ids {
		was := before.Place(id)
		switch {
		case was.ID == "":
		case was.Card == card.None || was.IsFoundation() || after.Place(id).Card == was.Card:
			followed = append(followed, id)
		case was.Kind == game.Cell:
			followed = append(followed, placesOf(after, was.Card)...)
		}
	}
	return followed
}

// playOpenly returns the position after a move, or nil if the move would show a hidden card or cannot be made.
func playOpenly(p game.Position, move string) game.Position {
	step, err := p.Play(move)
	if err != nil || step.Reveals {
		return nil
	}
	return step.After
}
