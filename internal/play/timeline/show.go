package timeline

import (
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Track says where the timeline stands. Shown is the position of its step.
func (l Timeline) Track(t *record.Table, shown game.Position) *protocol.Track {
	next := l.NextMove(t)
	track := &protocol.Track{
		Floor:     t.Puzzle().After,
		First:     t.Puzzle().After,
		Step:      l.Step,
		Length:    l.Length(),
		Stretches: l.Stretches,
		Heading:   l.heading(t),
		Label:     shown.View(game.Aids{}).Offered(next).Label,
		Blunder:   next != "" && l.losingStretch() != nil,
		Sheet:     l.Sheet,
	}
	if l.Line != nil {
		track.First = l.At
	}
	if l.Sheet != nil && next != "" {
		track.Label = shown.Describe(next)
	}
	for _, decision := range l.Decisions {
		track.Decisions = append(track.Decisions, decision.At)
	}
	return track
}

func (l Timeline) heading(t *record.Table) string {
	if l.Step == l.Length() {
		return words.TimelineEnd
	}
	number := t.MoveNumber(l.Step + 1)
	if losing := l.losingStretch(); losing != nil {
		return words.TimelineLosingMove(number, losing.Certain)
	}
	return words.TimelineMove(number, t.MoveNumber(l.Length()))
}

// Announce says what comes at the step, for a player who cannot see it.
func (l Timeline) Announce(t *record.Table, shown game.Position) string {
	said := l.heading(t)
	if next := l.NextMove(t); next != "" {
		said += " " + shown.Describe(next) + "."
	}
	if decision := l.decision(); decision != nil {
		said = words.Paragraph(said, decision.Text)
	}
	return said
}

// Prompt marks the move that comes next and, where that lost, a better one.
func (l Timeline) Prompt(t *record.Table, shown game.Position) protocol.Speech {
	view := shown.View(game.Aids{})
	next := view.Ends(l.NextMove(t))
	prompt := protocol.Speech{Title: l.Title, Text: l.text(), Marks: protocol.Marks{protocol.Advised: next}, Actions: l.offers()}
	if losing := l.losingStretch(); losing != nil {
		prompt.Marks = protocol.Marks{protocol.Blunder: next, protocol.Advised: view.Ends(losing.Better)}
		if losing.Why != nil {
			prompt.Point(*losing.Why)
		}
	}
	if decision := l.decision(); decision != nil {
		if l.Step != l.Opening {
			prompt.Text = ""
		}
		prompt.Text = words.Paragraph(prompt.Text, decision.Text)
		prompt.Point(decision.Note)
	}
	return prompt
}

// text is of the whole line, except at a step that lies in another stretch than the one that it opened in.
func (l Timeline) text() string {
	stretchOf := func(step int) int {
		return slices.IndexFunc(l.Stretches, func(s protocol.Stretch) bool { return s.From <= step && step <= s.To })
	}
	if i := stretchOf(l.Step); i >= 0 && i != stretchOf(l.Opening) {
		return l.Stretches[i].Text
	}
	return l.Text
}

// offers ties "Play from here" to the step on show, since the timeline may run on before the offer is taken.
func (l Timeline) offers() (offers []protocol.Action) {
	if l.NextDecision() < l.Length() {
		offers = append(offers, protocol.Offer(words.LabelNextDecision, protocol.Decision).AsPrimary())
	}
	for _, offer := range l.Actions {
		if offer.Command.Do == protocol.Join {
			offer.Command.Shown = new(l.Step)
		}
		offers = append(offers, offer)
	}
	return offers
}
