package timeline

import (
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/explain"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Track says where the timeline stands. Shown is the position of its step.
func (l Timeline) Track(t *record.Table, shown game.Position) *protocol.Track {
	next := l.NextMove(t)
	track := &protocol.Track{
		Title:     l.Title,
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

// Prompt draws the finding at the step on show or, with none, the move that comes next.
func (l Timeline) Prompt(t *record.Table, shown game.Position) protocol.Speech {
	prompt := protocol.Speech{Title: l.Title, Text: l.Text}
	note := protocol.Note{Arrows: explain.Arrows(shown.Trace(game.Bare(l.NextMove(t))), protocol.RightMove)}
	var onward []protocol.Action
	if decision := l.decision(); decision != nil {
		note = decision.Note
		prompt.Text = note.Text
		if l.Step == l.Opening {
			prompt.Text = words.Paragraph(l.Text, note.Text)
			note.Footnote = words.Paragraph(note.Footnote, l.Text)
		}
	}
	if index := l.chapterOnShow(); index >= 0 {
		note = l.chapterNote(index, note)
		onward = l.chapterOffers(index)
		prompt.Title = words.HeadingReviewOf(index+1, len(l.Chapters))
		if l.Step != l.Opening {
			prompt.Text = l.Chapters[index].Text
		}
	}
	prompt.Draw(note)

	why := explain.WhyAt(t, l.Step, note)
	why.OnTimeline = true
	prompt.Actions = slices.Concat(why.Offers(shown), onward, l.offers())
	return prompt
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
