package think

import (
	"context"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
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
		return Result{Say: hintClue(protocol.NoteOf(advice.Clue))}, nil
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
		Actions: []protocol.Action{where, protocol.ShowMoveOffer()},
	}
}

func hintClue(clue protocol.Note) *protocol.Speech {
	show := protocol.ShowMoveOffer().AsPrimary().Typed(string(protocol.Hint))
	show.Repeats = protocol.Hint
	return &protocol.Speech{
		Title:   words.HeadingHint,
		Text:    clue.Text,
		Marks:   protocol.Marks{protocol.Awaited: clue.Waits},
		Actions: []protocol.Action{show},
	}
}

func (r Request) hintAnswer(advice analysis.Advice) *protocol.Speech {
	now := r.Table.Position()
	why := protocol.NoteOf(advice.Why)
	speech := advise(now, advice.Move, words.Paragraph(words.Sentence(words.Move(advice.Why.Move)), why.Text))
	speech.Title = words.HeadingHint
	speech.Actions[0].Repeats = protocol.Hint
	speech.Point(why)
	if advice.Safe != nil {
		speech.Actions = append(speech.Actions,
			protocol.Offer(words.LabelPlayOn, protocol.PlayOn).Typed("on"),
			protocol.Offer(words.LabelTheKey, protocol.Key))
	}
	if !r.coach().Scope(now).Hidden && len(now.Legal()) > 1 {
		speech.Actions = append(speech.Actions, protocol.Offer(words.LabelAllMoves, protocol.Choices).Typed("all"))
	}
	return speech
}

// advise points at a move, and offers to play it.
func advise(p game.Position, move, text string) *protocol.Speech {
	playIt := protocol.Command{Do: protocol.Play, Move: move, Sure: true}
	return &protocol.Speech{
		Text:    text,
		Marks:   protocol.Marks{protocol.Advised: p.View(game.Aids{}).Ends(move)},
		Actions: []protocol.Action{{Label: words.LabelPlayIt, Word: move, Command: playIt, Primary: true}},
	}
}

func (r Request) playOn(ctx context.Context) (Result, error) {
	moves, err := analysis.ToDecision(ctx, r.coach(), r.Table)
	if err != nil {
		return r.noKey(err)
	}
	return Result{Moves: moves, Say: hintAlert(words.HelpPlayedOn(len(moves)))}, nil
}
