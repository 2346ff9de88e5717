package protocol

import (
	"maps"
	"slices"

	"github.com/patience/patience/internal/words"
)

// Speech is what the table says, the places that it points at, and what the player may do about it.
type Speech struct {
	Title string `json:"title,omitempty"`
	Text  string `json:"text"`
	// Caption takes the place of Text for a player who sees the arrows and marks. It is one or two short sentences that name no place.
	Caption string `json:"caption,omitempty"`
	// Footnote goes with the caption, in smaller type.
	Footnote string  `json:"footnote,omitempty"`
	Tone     Tone    `json:"tone,omitempty"`
	Arrows   []Arrow `json:"arrows,omitempty"`
	Marks    Marks   `json:"marks,omitempty"`
	// Order has the places of marked cards that move one after another, for a face that can number them.
	Order   []string `json:"order,omitempty"`
	Actions []Action `json:"actions,omitempty"`
	// RepeatsPrompt says that the speech is the scene's prompt, followed by what the reply has Said.
	RepeatsPrompt bool `json:"repeatsPrompt,omitempty"`
	// RepeatsSaid says that the speech holds all that the reply has Said, so a screen reader needs only one of them.
	RepeatsSaid bool `json:"repeatsSaid,omitempty"`
}

// String is the title and the text, for a face that has one style of type.
func (s Speech) String() string { return words.Headed(s.Title, s.Text) }

// Captioned returns the speech as it reads beside its drawing.
func (s Speech) Captioned() Speech {
	if s.Caption != "" {
		s.Text = words.Paragraph(s.Caption, s.Footnote)
	}
	return s
}

// Append adds a sentence to the end of the speech, however it is read.
func (s *Speech) Append(sentence string) {
	s.Text = words.Paragraph(s.Text, sentence)
	if s.Caption != "" {
		s.Footnote = words.Paragraph(s.Footnote, sentence)
	}
}

// Point marks the places that a note speaks of, except those that have a mark already.
func (s *Speech) Point(note Note) {
	if s.Marks == nil {
		s.Marks = Marks{}
	}
	s.Marks.addToUnmarked(InTheWay, note.Waits)
	s.Marks.addToUnmarked(Awaited, note.Awaited)
}

// Draw adds a note's caption, arrows and marks. A place has one mark, and the ends of the right move come first, then those of the wrong one.
func (s *Speech) Draw(note Note) {
	s.Caption = words.Paragraph(s.Caption, note.Caption)
	s.Footnote = words.Paragraph(s.Footnote, note.Footnote)
	s.Arrows = slices.Concat(s.Arrows, note.Arrows)
	s.Order = slices.Concat(s.Order, note.Order)
	if s.Marks == nil {
		s.Marks = Marks{}
	}
	s.Marks.addToUnmarked(Advised, endsOf(note.Arrows, RightMove))
	s.Marks.addToUnmarked(Blunder, endsOf(note.Arrows, WrongMove))
	s.Marks.addToUnmarked(Waits, note.Waits)
	s.Marks.addToUnmarked(Awaited, note.Awaited)
}

// Arrow is a move, drawn between two places that are given by their IDs.
type Arrow struct {
	From string    `json:"from"`
	To   string    `json:"to"`
	Kind ArrowKind `json:"kind"`
}

// ArrowKind is what an arrow says of its move.
type ArrowKind string

// The kinds of arrow.
const (
	RightMove ArrowKind = "right" // the one to make, or that comes next
	WrongMove ArrowKind = "wrong"
	LaterMove ArrowKind = "later" // a line of a key speaks of it, or a review is not sure of it
)

func endsOf(arrows []Arrow, kind ArrowKind) (ids []string) {
	for _, arrow := range arrows {
		if arrow.Kind == kind {
			ids = append(ids, arrow.From, arrow.To)
		}
	}
	return ids
}

// Tone is the kind of a speech. The zero Tone is a plain statement.
type Tone string

// The tones.
const (
	Aside    Tone = "aside" // need not be read out
	Refusal  Tone = "refusal"
	Thinking Tone = "thinking"
	Question Tone = "question" // waits for one of its actions
	Victory  Tone = "victory"
)

// Mark is a way of pointing at a place.
type Mark string

// The marks.
const (
	Advised  Mark = "advised"
	Blunder  Mark = "blunder"
	InTheWay Mark = "in-the-way"
	Waits    Mark = "waits"   // it is to be left alone for now
	Awaited  Mark = "awaited" // a card that the reason names, or where to look
	Chosen   Mark = "chosen"  // a question is about it
	Choice   Mark = "choice"  // it answers the question
)

// Marks gives the IDs of the places that have each mark.
type Marks map[Mark][]string

func (m Marks) addToUnmarked(mark Mark, ids []string) {
	for _, id := range ids {
		marked := slices.Concat(slices.Collect(maps.Values(m))...)
		if !slices.Contains(marked, id) {
			m[mark] = append(m[mark], id)
		}
	}
}

// Action is a command that a speech or a listing offers.
type Action struct {
	Label string `json:"label"`
	// Short stands for a long label on a button.
	Short string `json:"short,omitempty"`
	// Word is what to type for it.
	Word    string  `json:"word"`
	Command Command `json:"command"`
	Primary bool    `json:"primary,omitempty"`
	// Place is the ID of a place that takes the action when it is chosen.
	Place string `json:"place,omitempty"`
	// Repeats is the verb that takes the action if it is given again, as a second Hint plays the move.
	Repeats Verb `json:"repeats,omitempty"`
}

// Offer makes an action of a verb that needs nothing else. It is typed as the verb.
func Offer(label string, verb Verb) Action {
	return Action{Label: label, Word: string(verb), Command: Command{Do: verb}}
}

// Offers reports whether one of some actions has that verb.
func Offers(actions []Action, verb Verb) bool {
	return slices.ContainsFunc(actions, func(a Action) bool { return a.Command.Do == verb })
}

// Typed returns the action with another word to type.
func (a Action) Typed(word string) Action {
	a.Word = word
	return a
}

// AsSecondary returns the action as one that a face does not stress.
func (a Action) AsSecondary() Action {
	a.Primary = false
	return a
}

// AsPrimary returns the action as the one that a face stresses.
func (a Action) AsPrimary() Action {
	a.Primary = true
	return a
}
