package think

import (
	"context"
	"slices"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/explain"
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
	lines := key.Lines()
	legend := words.Say(key.Legend())
	if r.Command.Name == protocol.WholeKey || len(lines) == 0 {
		var texts []string
		for _, line := range lines {
			texts = append(texts, words.Say(line.Fact))
		}
		text := strings.Join(append(texts, legend), "\n")
		whole := &protocol.Speech{Title: words.HeadingKey, Text: text, Actions: []protocol.Action{hideKeyOffer()}}
		return Result{Say: whole, KeepsKey: true}, nil
	}
	at := min(max(r.Command.At, 0), len(lines)-1)
	note := explain.KeyLine(r.Table.Position().View(game.Aids{}), lines[at], false)
	speech := &protocol.Speech{Title: words.HeadingKeyLine(at+1, len(lines)), Text: note.Text, Actions: keyOffers()}
	speech.Draw(note)
	if at == 0 {
		speech.Text = words.Paragraph(speech.Text, legend)
		speech.Footnote = words.KeyExplained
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

// KeyPrompt gives the lines of a key that bear on a table's position.
func KeyPrompt(t *record.Table, key game.Key) *protocol.Speech {
	speech := &protocol.Speech{Title: words.HeadingKey, Actions: keyOffers()}
	due := key.Due()
	if len(due) == 0 {
		speech.Text = words.HelpKeyAnyMove
		speech.Tone = protocol.Aside
	}
	view := t.Position().View(game.Aids{})
	for _, line := range due {
		note := explain.KeyLine(view, line, true)
		speech.Text = words.Paragraph(speech.Text, note.Text)
		speech.Draw(note)
	}
	return speech
}

// KeyWarning asks before a move that a key forbids. It is nil for any other, and for a redeal, which has a question of its own.
func KeyWarning(t *record.Table, key game.Key, move string) *protocol.Speech {
	objection := key.Against(move)
	if !objection.Found() {
		return nil
	}
	note := explain.Objection(t.Position(), objection)
	question := protocol.Speech{
		Title: words.HeadingBreakKey,
		Text:  note.Text,
		Tone:  protocol.Question,
		Actions: []protocol.Action{
			protocol.Offer(words.LabelKeepToKey, protocol.Dismiss).Typed("keep").AsPrimary(),
			{Label: words.LabelPlayAnyway, Word: "anyway", Command: protocol.Command{Do: protocol.Play, Move: move, Sure: true}},
		},
	}
	question.Draw(note)
	return explain.WhyAt(t, t.MoveCount(), note).OfferedIn(question, t.Position())
}

// KeyLeftPrompt offers, first of all, the way back to the last position that had a key. It is nil if there is none since the last redeal.
func KeyLeftPrompt(t *record.Table) *protocol.Speech {
	at, found := analysis.LastKeyed(t)
	if !found {
		return nil
	}
	back := protocol.Action{Label: words.LabelBackToKey, Word: "back", Command: protocol.Command{Do: protocol.Back, At: at}, Primary: true}
	return &protocol.Speech{Text: words.KeyLeft(t.MoveNumber(at + 1)), Actions: []protocol.Action{back, hideKeyOffer()}}
}

func keyOffers() []protocol.Action {
	whole := protocol.Offer(words.LabelWholeKey, protocol.Key).Typed(protocol.WholeKey)
	whole.Command.Name = protocol.WholeKey
	return []protocol.Action{whole, hideKeyOffer()}
}

func hideKeyOffer() protocol.Action {
	return protocol.Offer(words.LabelPutKeyAway, protocol.HideKey).Typed("away")
}
