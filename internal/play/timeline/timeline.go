// Package timeline is a line of play to step through: a review, a replay or a solution.
// The game in hand stays as it is, and comes back when the timeline closes.
package timeline

import (
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/sheet"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

// Timeline is so many of the game's own moves, and then a Line of others. Its steps count moves played.
type Timeline struct {
	Position string `json:"of"` // the fingerprint of the game in hand; the timeline lasts as long as that does

	Title      string             `json:"title"`
	Text       string             `json:"text"`
	Paragraphs []string           `json:"paragraphs,omitempty"` // all that it has to say, where that is more than Text
	Stretches  []protocol.Stretch `json:"stretches,omitempty"`  // of a review
	Chapters   []Chapter          `json:"chapters,omitempty"`   // one for each stretch
	Decisions  []Decision         `json:"decisions,omitempty"`  // of a solution
	Actions    []protocol.Action  `json:"actions,omitempty"`

	At     int      `json:"at"` // the step at which Line begins
	Line   []string `json:"line,omitempty"`
	Peeked bool     `json:"peeked,omitempty"` // Line rests on hidden cards
	Sheet  []string `json:"sheet,omitempty"`  // Line for printing, where it may be followed with real cards

	Opening int `json:"opening"` // the step that it opened at
	Step    int `json:"step"`    // the step on show
}

// Decision is a step of a solution at which a move must be left alone, or one chosen among several.
type Decision struct {
	At int `json:"at"`
	protocol.Note
}

// Chapter is what a review says of one stretch. Its note is drawn at the step At, which is just before any losing move.
type Chapter struct {
	At int `json:"at"`
	protocol.Note
	// Aside is the footnote at the other steps.
	Aside string `json:"aside,omitempty"`
	// These caption the other steps: those that are known to be winnable, those that follow the losing move, and any between.
	InDoubt string `json:"inDoubt,omitempty"`
	Before  string `json:"before,omitempty"`
	After   string `json:"after,omitempty"`
}

// Open ties the timeline to the game in hand, at its present Step.
func (l Timeline) Open(t *record.Table) Timeline {
	l.Position = t.Fingerprint()
	l.Opening = l.Step
	if l.Line != nil && t.Setup().Layout != nil && l.Fits(t) {
		heading := words.Paragraph(words.Sentence(title.Of(t)), l.Text)
		l.Sheet = sheet.Lines(heading, t.PositionAt(l.At), l.Line)
	}
	return l
}

// Fits reports whether the timeline is of the position in hand.
func (l Timeline) Fits(t *record.Table) bool {
	return l.Position == t.Fingerprint() && t.Puzzle().After <= l.At && l.At <= t.MoveCount()
}

// Length is the last step.
func (l Timeline) Length() int { return l.At + len(l.Line) }

// Seek goes to a step, or as near to it as the timeline reaches.
func (l Timeline) Seek(t *record.Table, step int) Timeline {
	l.Step = min(max(step, t.Puzzle().After), l.Length())
	return l
}

// Played returns the moves of the Line that lead to the step.
func (l Timeline) Played() []string { return l.Line[:max(l.Step-l.At, 0)] }

// Show lays out the step on a copy of the table.
func (l Timeline) Show(t *record.Table) (*record.Table, error) {
	shown := t.Clone()
	shown.GoTo(min(l.Step, l.At))
	for _, move := range l.Played() {
		if err := shown.Play(move); err != nil {
			return nil, err
		}
	}
	return shown, nil
}

// NextMove returns the move that follows the step, or "" at the end.
func (l Timeline) NextMove(t *record.Table) string {
	switch {
	case l.Step < l.At:
		return t.Moves()[l.Step]
	case l.Step < l.Length():
		return l.Line[l.Step-l.At]
	}
	return ""
}

// NextDecision returns the step of the first decision after the one on show, or else the end.
func (l Timeline) NextDecision() int {
	for _, decision := range l.Decisions {
		if decision.At > l.Step {
			return decision.At
		}
	}
	return l.Length()
}

// decision returns the one at the step on show, or nil.
func (l Timeline) decision() *Decision {
	for _, decision := range l.Decisions {
		if decision.At == l.Step {
			return &decision
		}
	}
	return nil
}

// losingStretch returns the one whose losing move comes next, or nil.
func (l Timeline) losingStretch() *protocol.Stretch {
	for _, stretch := range l.Stretches {
		if stretch.Losing != nil && *stretch.Losing == l.Step+1 {
			return &stretch
		}
	}
	return nil
}
