package think

import (
	"context"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/timeline"
	"github.com/patience/patience/internal/words"
)

func (r Request) review(ctx context.Context) (Result, error) {
	review, err := analysis.ReviewGame(ctx, r.coach(), r.Table)
	if err != nil {
		return Result{}, err
	}
	played := r.Table.MoveCount()
	line := timeline.Timeline{
		Title:      words.HeadingReview,
		Text:       words.ReviewSummary(review),
		Paragraphs: words.ReviewParagraphs(review),
		At:         played,
		Step:       played,
	}
	for i, stage := range review.Stages {
		stretch := protocol.Stretch{
			Text: words.ReviewStage(review, i), From: stage.From, To: stage.To,
			Back: stage.Back, Losing: stage.LosingMove, Certain: stage.Certain,
		}
		if stage.Why.Found() {
			stretch.Why = new(protocol.NoteOf(stage.Why))
		}
		if stage.Better != nil {
			stretch.Better = *stage.Better
		}
		line.Stretches = append(line.Stretches, stretch)
		summaryTellsOfIt := review.Back == nil || stage.Back != nil && *stage.Back == *review.Back
		if stage.LosingMove != nil && summaryTellsOfIt {
			line.Step = *stage.LosingMove - 1
		}
	}
	if review.Back != nil && r.Table.Position().Outcome() != game.Won {
		if *review.Back < played {
			line.Actions = append(line.Actions, protocol.TakeBackOffer())
		}
		line.Actions = append(line.Actions, protocol.WatchOffer())
	}
	return Result{Timeline: &line}, nil
}

// takeBack leaves the move that keeps the win on show.
func (r Request) takeBack(ctx context.Context) (Result, error) {
	back, err := analysis.WayBack(ctx, r.coach(), r.Table)
	if err != nil {
		return r.takeBackFlaw(err)
	}
	if back.At == r.Table.MoveCount() {
		return Result{Say: &protocol.Speech{Text: words.WayBack(back)}}, nil
	}
	there := r.Table.PositionAt(back.At)
	move := back.Solution[0]
	why := protocol.NoteOf(back.Why)
	speech := advise(there, move, words.Paragraph(words.WayBack(back), why.Text, words.HelpKeepsWin(there.Describe(move))))
	speech.Point(why)
	return Result{Back: &back.At, Say: speech}, nil
}

// takeBackFlaw goes back to before a move that was ruinous on its face. With real cards no win
// can be found while the pack's order is unknown, and yet the lamp knows that such a move loses.
func (r Request) takeBackFlaw(noWayBack error) (Result, error) {
	finder, hasFlaws := r.Table.Game().(game.FlawFinder)
	if !hasFlaws {
		return Result{}, noWayBack
	}
	start := r.Table.Puzzle().After
	flaw := finder.FindFlaw(r.Table.Positions()[start:])
	if flaw == nil {
		return Result{}, noWayBack
	}
	text := words.Paragraph(words.Flaw(*flaw), words.PlayBackBefore(flaw.Second))
	return Result{Back: new(start + flaw.Second - 1), Say: &protocol.Speech{Text: text}}, nil
}
