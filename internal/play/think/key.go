package think

import (
	"context"
	"slices"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// key gives the line At, counted from 0, or all of them.
func (r Request) key(ctx context.Context) (Result, error) {
	key, err := analysis.FindKey(ctx, r.coach(), r.Table)
	if err != nil {
		return r.noKey(err)
	}
	lines := notesOf(key.Lines())
	legend := words.Say(key.Legend())
	if r.Command.Name == protocol.WholeKey || len(lines) == 0 {
		text := strings.Join(append(textsOf(lines), legend), "\n")
		whole := &protocol.Speech{Title: words.HeadingKey, Text: text, Actions: []protocol.Action{hideKeyOffer()}}
		return Result{Say: whole, KeepsKey: true}, nil
	}
	at := min(max(r.Command.At, 0), len(lines)-1)
	speech := &protocol.Speech{Title: words.HeadingKeyLine(at+1, len(lines)), Text: lines[at].Text, Actions: keyOffers()}
	speech.Point(lines[at])
	if at == 0 {
		speech.Text = words.Paragraph(speech.Text, legend)
	}
	if at+1 < len(lines) {
		next := protocol.Offer(words.LabelNextLine, protocol.Key).AsPrimary()
		next.Command.At = at + 1
		next.Repeats = protocol.Key
		speech.Actions = slices.Insert(speech.Actions, 0, next)
	}
	return Result{Say: speech, KeepsKey: true}, nil
}

// noKey says why there is none. Where that tells whether the game can be won, it is an answer, and counts as help.
func (r Request) noKey(why error) (Result, error) {
	now := r.Table.Position()
	if now.Outcome() != game.Playing || r.coach().Scope(now).Hidden {
		return Result{}, why
	}
	return Result{Say: &protocol.Speech{Text: words.Sentence(why.Error())}}, nil
}

// KeyPrompt gives the lines of the key that bear on a table's position. It is nil unless play has obeyed a key.
func KeyPrompt(t *record.Table) *protocol.Speech {
	key := analysis.RecallKey(t)
	if key == nil {
		return nil
	}
	due := notesOf(key.Due())
	if len(due) == 0 {
		return &protocol.Speech{Title: words.HeadingKey, Text: words.HelpKeyAnyMove, Tone: protocol.Aside, Actions: keyOffers()}
	}
	speech := &protocol.Speech{Title: words.HeadingKey, Text: words.Paragraph(textsOf(due)...), Actions: keyOffers()}
	for _, line := range due {
		speech.Point(line)
	}
	return speech
}

// KeyLeftPrompt offers the way back if the position before the last move had a key, and is otherwise nil.
func KeyLeftPrompt(t *record.Table) *protocol.Speech {
	before := t.Clone()
	if !before.GoTo(t.MoveCount()-1) || analysis.RecallKey(before) == nil {
		return nil
	}
	return &protocol.Speech{Text: words.HelpKeyLeft, Actions: []protocol.Action{protocol.UndoOffer().AsPrimary()}}
}

func keyOffers() []protocol.Action {
	whole := protocol.Offer(words.LabelWholeKey, protocol.Key).Typed(protocol.WholeKey)
	whole.Command.Name = protocol.WholeKey
	return []protocol.Action{whole, hideKeyOffer()}
}

func hideKeyOffer() protocol.Action {
	return protocol.Offer(words.LabelPutKeyAway, protocol.HideKey).Typed("away")
}

func notesOf(lines []finding.Finding) (notes []protocol.Note) {
	for _, line := range lines {
		notes = append(notes, protocol.NoteOf(line))
	}
	return notes
}

func textsOf(notes []protocol.Note) (texts []string) {
	for _, note := range notes {
		texts = append(texts, note.Text)
	}
	return texts
}
