package think

import (
	"context"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/explain"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// hint gives the step At of a hint at a decision, and any other hint whole.
func (r Request) hint(ctx context.Context) (Result, error) {
	advice, err := analysis.HintFromSimplestWin(ctx, r.coach(), r.Table)
	switch {
	case err != nil:
		return Result{}, err
	case !advice.Clue.Found() || r.Command.At >= protocol.HintAnswer || r.Scripted:
		return Result{Say: r.hintAnswer(advice)}, nil
	case r.Command.At == protocol.HintClue:
		return Result{Say: hintClue(explain.Clue(advice.Clue))}, nil
	}
	return Result{Say: hintAlert("")}, nil
}

func hintAlert(before string) *protocol.Speech {
	where := protocol.Offer(words.LabelWhere, protocol.Hint).AsPrimary()
	where.Command.At = protocol.HintClue
	where.Repeats = protocol.Hint
	return &protocol.Speech{
		Title:   words.HeadingHint,
		Text:    words.Paragraph(before, words.HelpDecisionHere),
		Caption: words.Paragraph(before, words.CaptionDecisionHere),
		Actions: []protocol.Action{where, protocol.ShowMoveOffer()},
	}
}

func hintClue(clue protocol.Note) *protocol.Speech {
	show := protocol.ShowMoveOffer().AsPrimary().Typed(string(protocol.Hint))
	show.Repeats = protocol.Hint
	return &protocol.Speech{
		Title:   words.HeadingHint,
		Text:    clue.Text,
		Caption: clue.Caption,
		Marks:   protocol.Marks{protocol.Awaited: clue.Awaited},
		Actions: []protocol.Action{show},
	}
}

func (r Request) hintAnswer(advice game.Advice) *protocol.Speech {
	now := r.Table.Position()
	note := explain.Hint(now, advice.Why, advice.Line())
	speech := advise(advice.Move, words.Paragraph(words.Sentence(words.Move(advice.Why.Move)), note.Text), note)
	speech.Title = words.HeadingHint
	speech.Actions[0].Repeats = protocol.Hint
	if advice.Safe != nil {
		speech.Actions = append(speech.Actions, protocol.Offer(words.LabelPlayOn, protocol.PlayOn).Typed("on"))
	}
	if !r.coach().Scope(now).Hidden && len(now.Legal()) > 1 {
		speech.Actions = append(speech.Actions, protocol.Offer(words.LabelAllMoves, protocol.Choices).Typed("all"))
	}
	return explain.WhyAt(r.Table, r.Table.MoveCount(), note).OfferedIn(speech, now)
}

// advise draws a note of a move, and offers to play it.
func advise(move, text string, note protocol.Note) protocol.Speech {
	playIt := protocol.Command{Do: protocol.Play, Move: move, Sure: true}
	speech := protocol.Speech{
		Text:    text,
		Actions: []protocol.Action{{Label: words.LabelPlayIt, Word: move, Command: playIt, Primary: true}},
	}
	speech.Draw(note)
	return speech
}

func (r Request) playOn(ctx context.Context) (Result, error) {
	moves, err := analysis.ToDecision(ctx, r.coach(), r.Table)
	if err != nil {
		return r.noKey(err)
	}
	return Result{Moves: moves, Say: hintAlert(words.HelpPlayedOn(len(moves)))}, nil
}
