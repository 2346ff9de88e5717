package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review RECORD",
		Short: "Find where a game was lost, and what would have won",
		Long: `Find the move after which a game could no longer be won, and one that kept the
win. Gaps is reviewed tableau by tableau, each without its redeal. The review of
a Cartwheel looks at the face-down pack.`,
		Example: `  patience review game.txt
  patience review game.txt --json`,
		Args: arguments(1, aRecord),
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
			out.json(t.Setup(), standingOf(t.Position()), review)
		} else {
			writeReview(out, t, review)
		}
		return out.flush()
	}
	return cmd
}

func writeReview(out *output, t *record.Table, review analysis.Review) {
	out.linef("%s: %s", gameTitle(t), t.Position().Outcome())
	for _, text := range review.Paragraphs() {
		out.linef("")
		out.paragraph(text)
	}
	if len(review.Solution) == 0 {
		return
	}
	when := "at the start"
	if *review.Back > 0 {
		when = "after " + words.Count(*review.Back, "move")
	}
	out.linef("\nThe last position known to be winnable, %s:", when)
	writeBoard(out, "", t.Positions()[*review.Back])
	out.paragraph("From there, these moves win: " + strings.Join(review.Solution, " "))
	if *review.Back < t.MoveCount() && slices.ContainsFunc(review.Stages, func(s analysis.Stage) bool { return s.LosingMove != nil && s.Back != nil && *s.Back == *review.Back }) {
		out.linef("\nTo try it as a puzzle:\n  patience play %s %s", t.Setup().Game, games.StartLink(t.Mistake(*review.Back+1)))
	}
}
