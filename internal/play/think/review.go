package think

import (
	"cmp"
	"context"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/explain"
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
	paragraphs := words.ReviewParagraphs(review)
	line := timeline.Timeline{Title: words.HeadingReview, Text: words.Paragraph(paragraphs...), Paragraphs: paragraphs, At: played}
	for i, stage := range review.Stages {
		stretch := protocol.Stretch{From: stage.From, To: stage.To, Back: stage.Back, Losing: stage.LosingMove, Certain: stage.Certain}
		line.Stretches = append(line.Stretches, stretch)
		line.Chapters = append(line.Chapters, r.chapter(review, i))
	}
	line.Step = line.Chapters[review.Lead].At
	if review.Back != nil && r.Table.Position().Outcome() != game.Won {
		if *review.Back < played {
			line.Actions = append(line.Actions, protocol.TakeBackOffer())
		}
		line.Actions = append(line.Actions, protocol.WatchOffer())
	}
	return Result{Timeline: &line}, nil
}

// chapter tells of the stage of a review that has some index.
func (r Request) chapter(review finding.Review, index int) timeline.Chapter {
	stage := review.Stages[index]
	chapter := timeline.Chapter{At: stage.To, Aside: words.FootnoteStage(review, index)}
	if stage.LosingMove != nil {
		chapter.At = *stage.LosingMove - 1
		chapter.After = words.CaptionStageAfter(stage)
	}
	if stage.PlayedNumber > 0 {
		chapter.Before = words.CaptionStageBefore(stage)
	}
	if stage.Fate == finding.LostByThen || stage.Fate == finding.Unsettled {
		chapter.InDoubt = words.CaptionStageInDoubt(stage)
	}
	switch {
	case stage.Fate == finding.LostByMove:
		chapter.Note = explain.Slip(r.Table.PositionAt(chapter.At), stage.Why, stage.Instead)
		chapter.Footnote = words.Paragraph(chapter.Footnote, words.FootnoteSlip(review, index))
	case stage.PlayedNumber > 0: // No move is proved to be the one, so the last known win is the best that can be shown.
		chapter.At = *stage.Back
		chapter.Note = explain.InDoubt(stage.Played, stage.Instead)
	}
	if chapter.Caption == "" {
		chapter.Caption = words.CaptionStage(stage)
	}
	chapter.Text = words.Paragraph(words.ReviewStage(review, index), words.Caveat(review.Caveat))
	chapter.Footnote = cmp.Or(chapter.Footnote, chapter.Aside)
	return chapter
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
	better := there.Trace(move)
	note := protocol.Note{Caption: words.CaptionKeepsWin(better), Arrows: explain.Arrows(better, protocol.RightMove)}
	if back.Why.Found() {
		note = explain.Slip(there, back.Why, better)
	}
	note.Footnote = words.FootnoteWayBack(back)
	speech := advise(move, words.Paragraph(words.WayBack(back), note.Text, words.HelpKeepsWin(there.Describe(move))), note)

	returned := r.Table.Clone()
	returned.GoTo(back.At)
	return Result{Back: &back.At, Say: explain.WhyAt(returned, back.At, note).OfferedIn(speech, there)}, nil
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
