package cli

import (
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review RECORD",
		Short: words.UsageReviewShort,
		Long:  words.UsageReviewLong,
		Example: `  patience review game.txt
  patience review game.txt --json`,
		Args: arguments(1, words.ARecordFile),
	}
	asked, asJSON := addReadFlags(cmd), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, err := readRecord(cmd, args[0], *asked)
		if err != nil {
			return err
		}
		given := t.Metadata()
		review, err := analysis.ReviewGame(cmd.Context(), t.Game().NewCoach(), t)
		if err != nil {
			return err
		}
		withdrawClaims(cmd, given, t)
		out := newOutput(cmd)
		if *asJSON {
			out.json(t.Setup(), standingOf(t.Position()), newReviewLine(review))
		} else {
			writeReview(out, t, review)
		}
		return out.flush()
	}
	return cmd
}

func writeReview(out *output, t *record.Table, review finding.Review) {
	out.linef("%s: %s", title.Heading(t), t.Position().Outcome())
	for _, text := range words.ReviewParagraphs(review) {
		out.linef("")
		out.paragraph(text)
	}
	if len(review.Solution) == 0 {
		return
	}
	back := *review.Back
	out.linef("\n%s", words.LastWinnableHeading(back))
	writeBoard(out, "", t.Positions()[back])
	out.paragraph(words.MovesThatWinFromThere(review.Solution))
	if back < t.MoveCount() && review.Stages[review.Lead].LosingMove != nil {
		out.linef("\n%s\n  patience play %s %s", words.TryAsPuzzleHeading, t.Setup().Game, games.StartLink(t.Mistake(back+1)))
	}
}

// reviewLine is a review as --json prints it.
type reviewLine struct {
	finding.TurningPoint
	Summary string      `json:"summary"`
	Stages  []stageLine `json:"stages"`
	Flaw    *flawLine   `json:"doubled,omitempty"`
	Hidden  bool        `json:"hidden,omitempty"`
	Proved  string      `json:"proved,omitempty"`
}

type stageLine struct {
	finding.TurningPoint
	Title  string     `json:"title"`
	From   int        `json:"from"`
	To     int        `json:"to"`
	Text   string     `json:"text"`
	Why    whyLine    `json:"why,omitzero"`
	Method methodLine `json:"method,omitzero"`
	chanceKeys
}

type whyLine struct {
	Text    string   `json:"text"`
	Waits   []string `json:"waits,omitempty"`
	Awaited []string `json:"awaited,omitempty"`
}

// methodLine is the method's move where the losing one was made, given only if it keeps the win.
type methodLine struct {
	Move string `json:"move"`
	Rule string `json:"rule"`
}

func newMethodLine(found finding.Finding) methodLine {
	by, ok := found.Fact.(finding.ByMethod)
	if !ok {
		return methodLine{}
	}
	return methodLine{Move: found.Move.Spelling, Rule: words.MethodRule(by.Rule)}
}

type flawLine struct {
	finding.Flaw
	Text string `json:"text"`
}

func newReviewLine(review finding.Review) reviewLine {
	line := reviewLine{TurningPoint: review.TurningPoint, Summary: words.ReviewSummary(review), Hidden: review.Hidden, Proved: review.Proved}
	for i, stage := range review.Stages {
		line.Stages = append(line.Stages, stageLine{
			TurningPoint: stage.TurningPoint,
			Title:        words.StageTitle(stage.Name),
			From:         stage.From,
			To:           stage.To,
			Text:         words.ReviewStage(review, i),
			Why:          whyLine{Text: words.Say(stage.Why.Fact), Waits: finding.IDs(stage.Why.Waits), Awaited: finding.IDs(stage.Why.Awaited)},
			Method:       newMethodLine(stage.Method),
			chanceKeys:   newChanceKeys(stage.Chances),
		})
	}
	if review.Flaw != nil {
		line.Flaw = &flawLine{Flaw: *review.Flaw, Text: words.Flaw(*review.Flaw)}
	}
	return line
}
