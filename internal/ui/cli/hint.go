package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

func hintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint RECORD",
		Short: words.UsageHintShort,
		Long:  words.UsageHintLong,
		Example: `  patience hint game.txt
  patience hint layout.txt --all
  patience hint game.txt --play > next.txt
  patience deal gaps --deal 1 --record | patience hint - --json`,
		Args: arguments(1, words.ARecordFile),
	}
	asked, asJSON := addReadFlags(cmd), addJSONFlag(cmd)
	play := cmd.Flags().Bool("play", false, words.FlagHintPlay)
	all := cmd.Flags().Bool("all", false, words.FlagHintAll)
	aim := addAimFlag(cmd, words.FlagHintAim)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, err := readRecord(cmd, args[0], *asked)
		if err != nil {
			return err
		}
		coach := t.Game().NewCoach()
		coach.SetAim(hintAim(*aim, *play))
		searched := t.Clone()
		hint, err := analysis.HintFromKnownWin(cmd.Context(), coach, searched)
		var choices []analysis.Choice
		if *all && err == nil {
			choices, err = analysis.Choices(cmd.Context(), coach, searched)
			if !hint.Sure && err == nil {
				hint, err = analysis.HintFromKnownWin(cmd.Context(), coach, searched) // a move may have turned up a win
			}
		}
		if err != nil {
			return inFile(args[0], err)
		}
		withdrawClaims(cmd, t.Metadata(), searched)
		advice := words.HintLine(hint.Why)
		if *all {
			advice += "\n"
		}
		for _, choice := range choices {
			advice += fmt.Sprintf("\n%-10s %-9s  %s", choice.Move, words.MoveVerdict(choice.Verdict), words.Clause(choice.Why.Fact))
		}
		line := newHintLine(hint, choices)
		standing := standingOf(t.Position())
		if *play {
			if line.Record, err = follow(searched, hint.Hint); err != nil {
				return inFile(args[0], err)
			}
		}
		out := newOutput(cmd)
		switch {
		case *asJSON:
			out.json(t.Setup(), standing, line)
		case *play:
			cmd.PrintErrln(advice)
			if after := standingOf(searched.Position()); after.shuffle.Invented && *after.RedealsLeft < *standing.RedealsLeft {
				cmd.PrintErrln(after.Shuffle)
			}
			fmt.Fprint(out, line.Record)
		default:
			out.linef("%s", advice)
		}
		return out.flush()
	}
	return cmd
}

// hintAim is coached for --play unless another is given, since a script that plays one hint will play them all.
func hintAim(given game.Aim, play bool) game.Aim {
	switch {
	case given != "":
		return given
	case play:
		return game.Coached
	}
	return game.Solo
}

type hintLine struct {
	Move     string   `json:"move"`
	Reason   string   `json:"reason"`
	Plan     []string `json:"plan,omitzero"` // the rest of a sure win; empty if Move is its last
	Decision bool     `json:"decision,omitempty"`
	Safe     []string `json:"safe,omitempty"`
	chanceKeys
	OtherAim string       `json:"other_aim,omitempty"` // its move, where the aims differ
	Choices  []choiceLine `json:"choices,omitempty"`
	Record   string       `json:"record,omitempty"`
}

type choiceLine struct {
	Move    string         `json:"move"`
	Reason  string         `json:"reason"`
	Verdict search.Verdict `json:"verdict"`
	Plan    []string       `json:"plan,omitzero"` // the rest of a win
}

func newHintLine(hint game.Advice, choices []analysis.Choice) hintLine {
	line := hintLine{Move: hint.Move, Reason: words.Clause(hint.Why.Fact), Decision: hint.Clue.Found(), Safe: hint.Safe}
	line.chanceKeys = newChanceKeys(hint.Chances)
	line.OtherAim = hint.OtherAim
	if hint.Sure {
		line.Plan = append([]string{}, hint.Plan...)
	}
	for _, c := range choices {
		line.Choices = append(line.Choices, choiceLine{Move: c.Move, Reason: words.Clause(c.Why.Fact), Verdict: c.Verdict, Plan: c.Plan})
	}
	return line
}

// follow plays a hint, and returns the record with its plan and all that was proved on the way.
func follow(t *record.Table, hint game.Hint) (string, error) {
	t.UseHelp(record.HelpHint)
	t.SetPlan(hint.Line())
	if err := t.Play(hint.Move); err != nil {
		return "", fmt.Errorf("%s: %w", words.AddHintYourself(hint.Move), err)
	}
	return t.Record().ForExport().String(), nil
}
