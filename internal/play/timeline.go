package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// Timeline is a line of play to step through. The game in hand stays as it is, and comes back when this closes.
type Timeline struct {
	Of     string `json:"of"`               // the position in hand; it lasts as long as that does
	Closed bool   `json:"closed,omitempty"` // until the next step

	Title      string              `json:"title"`
	Text       string              `json:"text"`
	Paragraphs []string            `json:"paragraphs,omitempty"` // all that it has to say, where that is more than Text
	Stretches  []Stretch           `json:"stretches,omitempty"`
	Decisions  []analysis.Decision `json:"decisions,omitempty"` // of a solution
	Actions    []Action            `json:"actions,omitempty"`

	At      int      `json:"at"` // the line is so many of the game's moves, and then Line
	Line    []string `json:"line,omitempty"`
	Peeked  bool     `json:"peeked,omitempty"` // Line rests on hidden cards
	Sheet   []string `json:"sheet,omitempty"`  // Line for printing, where it may be followed with real cards
	Opening int      `json:"opening"`          // the step that it opened at
	Step    int      `json:"step"`             // how many moves stand played in the position on show
}

// Stretch is one stage of a reviewed game. Its numbers count moves.
type Stretch struct {
	Text    string     `json:"text"`
	From    int        `json:"from"`
	To      int        `json:"to"`
	Back    *int       `json:"back,omitempty"`   // the last position known to be winnable
	Losing  *int       `json:"losing,omitempty"` // the first move proved to lose
	Certain bool       `json:"certain,omitempty"`
	Better  string     `json:"better,omitempty"`
	Why     *game.Note `json:"why,omitempty"`
}

// Track is where an open timeline stands.
type Track struct {
	Floor     int       `json:"floor,omitempty"` // the earliest step: a puzzle's start
	First     int       `json:"first"`           // where playing it through begins
	Step      int       `json:"step"`
	Length    int       `json:"length"`
	Stretches []Stretch `json:"stretches,omitempty"`
	Decisions []int     `json:"decisions,omitempty"` // the steps at which a solution has one
	Heading   string    `json:"heading"`             // "Move 25 loses:"
	Label     string    `json:"label"`               // the move that comes next
	// Sheet is the line for printing. With one, the reader has cards to move, so each step is large and waits for them.
	Sheet   []string `json:"sheet,omitempty"`
	Blunder bool     `json:"blunder,omitempty"` // it is the one that lost
}

func (l *Timeline) isOpen() bool { return l != nil && !l.Closed }

func (l *Timeline) length() int { return l.At + len(l.Line) }

// text is of the whole line, but for a step that lies in another stretch than the one that it opened at.
func (l *Timeline) text() string {
	holds := func(step int) int {
		return slices.IndexFunc(l.Stretches, func(s Stretch) bool { return s.From <= step && step <= s.To })
	}
	if i := holds(l.Step); i >= 0 && i != holds(l.Opening) {
		return l.Stretches[i].Text
	}
	return l.Text
}

// losing returns the stretch whose losing move comes next, or nil.
func (l *Timeline) losing() *Stretch {
	i := slices.IndexFunc(l.Stretches, func(s Stretch) bool { return s.Losing != nil && *s.Losing == l.Step+1 })
	if i < 0 {
		return nil
	}
	return &l.Stretches[i]
}

// decisionFrom returns the first decision at a step or after it, or nil.
func (l *Timeline) decisionFrom(step int) *analysis.Decision {
	if i := slices.IndexFunc(l.Decisions, func(d analysis.Decision) bool { return d.At >= step }); i >= 0 {
		return &l.Decisions[i]
	}
	return nil
}

func (s *Session) openTimeline(line Timeline) {
	line.Of, line.Opening = fingerprint(s.Table), line.Step
	if t := s.Table; line.Line != nil && t.Setup().Layout != nil && line.At <= t.MoveCount() {
		title := strings.Join(Title(t.Game().About(), t.Notes()), ", ")
		line.Sheet = Sheet(sentences(title+".", line.Text), t.PositionAt(line.At), line.Line)
	}
	s.Timeline, s.shown = &line, nil
	s.placeTimeline()
}

// placeTimeline lays out the step on a copy of the table. It drops a timeline that is not of the position in hand.
func (s *Session) placeTimeline() {
	l := s.Timeline
	if s.shown = nil; l == nil {
		return
	}
	if l.Of != fingerprint(s.Table) || l.At < s.Table.Puzzle().After || l.At > s.Table.MoveCount() {
		s.Timeline = nil
		return
	}
	if l.Step = min(max(l.Step, s.Table.Puzzle().After), l.length()); l.Closed {
		return
	}
	shown := s.Table.Clone()
	shown.GoTo(min(l.Step, l.At))
	for _, move := range l.Line[:max(l.Step-l.At, 0)] {
		if shown.Play(move) != nil {
			s.Timeline = nil
			return
		}
	}
	s.shown = shown
}

// next returns the move that follows the step, or "" at the end.
func (s *Session) next() string {
	switch l := s.Timeline; {
	case l.Step < l.At:
		return s.Table.Moves()[l.Step]
	case l.Step < l.length():
		return l.Line[l.Step-l.At]
	}
	return ""
}

func (s *Session) track() *Track {
	l := s.Timeline
	track := &Track{Floor: s.Table.Puzzle().After, First: s.Table.Puzzle().After, Step: l.Step, Length: l.length(), Stretches: l.Stretches, Label: offered(s.View(), s.next()).Label}
	if l.Line != nil {
		track.First = l.At
	}
	if track.Sheet = l.Sheet; l.Sheet != nil && s.next() != "" {
		track.Label = s.shown.Position().Describe(s.next())
	}
	for _, decision := range l.Decisions {
		track.Decisions = append(track.Decisions, decision.At)
	}
	switch losing, number := l.losing(), s.Table.MoveNumber(l.Step+1); {
	case l.Step == l.length():
		track.Heading = "The end."
	case losing == nil:
		track.Heading = fmt.Sprintf("Move %d of %d:", number, s.Table.MoveNumber(l.length()))
	case losing.Certain:
		track.Heading, track.Blunder = fmt.Sprintf("Move %d loses:", number), true
	default:
		track.Heading, track.Blunder = fmt.Sprintf("Lost by move %d:", number), true
	}
	return track
}

// timelineSpeech marks the move that comes next and, where that lost, a better one.
func (s *Session) timelineSpeech() Speech {
	l, view := s.Timeline, s.View()
	next := ends(view, offered(view, s.next()))
	speech := Speech{Title: l.Title, Text: l.text(), Marks: map[Mark][]string{Advised: next}, Actions: l.Actions}
	if losing := l.losing(); losing != nil {
		speech.Marks = map[Mark][]string{Blunder: next, Advised: ends(view, offered(view, losing.Better))}
		speech.point(*firstOf(losing.Why, &game.Note{}))
	}
	if decision := l.decisionFrom(l.Step); decision != nil && decision.At == l.Step {
		if speech.point(decision.Note); l.Step != l.Opening {
			speech.Text = ""
		}
		speech.Text = sentences(speech.Text, Reason(decision.Text))
	}
	if l.decisionFrom(l.Step+1) != nil {
		speech.Actions = append([]Action{offer("Next decision", Decision).primary()}, speech.Actions...)
	}
	if s.Visiting && l.Title == sharedTitle {
		speech.Actions = s.visitActions()
	}
	return speech
}

var errNoTimeline = errors.New("there is no review or solution to step through")

func (s *Session) step(c Command) (Reply, error) {
	l := s.Timeline
	if l == nil {
		return Reply{}, errNoTimeline
	}
	var reply Reply
	if s.shown != nil && c.At == l.Step+1 && l.Step < l.length() {
		reply.Move = new(offered(s.View(), s.next()))
	}
	l.Step, l.Closed = c.At, false
	if s.placeTimeline(); s.shown == nil {
		return Reply{}, errNoTimeline
	}
	if reply.Said = s.track().Heading; s.next() != "" {
		reply.Said += " " + s.shown.Position().Describe(s.next()) + "."
	}
	if decision := l.decisionFrom(l.Step); decision != nil && decision.At == l.Step {
		reply.Said += " " + Reason(decision.Text)
	}
	return reply, nil
}

// nextDecision steps on to it, or to the end.
func (s *Session) nextDecision(Command) (Reply, error) {
	l := s.Timeline
	if l == nil {
		return Reply{}, errNoTimeline
	}
	return s.step(Command{At: firstOf(l.decisionFrom(l.Step+1), &analysis.Decision{At: l.length()}).At})
}

func (s *Session) close(Command) (Reply, error) {
	if s.Timeline != nil {
		s.Timeline.Closed = true
	}
	return Reply{}, nil
}

// join brings the game in hand to the timeline's step.
func (s *Session) join(Command) (Reply, error) {
	l := s.Timeline
	if l == nil {
		return Reply{}, errNoTimeline
	}
	step := max(l.Step, l.At)
	s.Table.GoTo(l.At)
	if _, err := s.adopt(); err != nil {
		return Reply{}, err
	}
	s.charge(record.HelpSolution)
	s.edited()
	for _, move := range l.Line[:step-l.At] {
		if err := s.Table.Play(move); err != nil {
			return Reply{}, err
		}
	}
	if s.Table.Position().Outcome() == game.Won {
		return Reply{Moved: true, Won: true}, nil
	}
	said := "Your turn. Hints do not follow this solution, as they never look at hidden cards."
	if !l.Peeked {
		s.Table.SetPlan(l.Line[step-l.At:])
		said = "Your turn. Hints keep to this solution."
	}
	return Reply{Moved: true, Said: said, Say: s.besideRest(Speech{Text: said, Tone: Aside})}, nil
}
