package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

func hintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint RECORD",
		Short: "Suggest the next move, from what a player can see",
		Long: `Suggest the next move, with a reason. The coach knows what a player with perfect
memory has seen, and nothing of the pack's order or of a coming redeal.

With --play it prints the record with that move made and the coach's plan kept,
so that the next hint goes on with the same plan. The file itself is not changed.`,
		Example: `  patience hint game.txt
  patience hint layout.txt
  patience hint game.txt --play > next.txt
  patience deal gaps --deal 1 --record | patience hint - --json`,
		Args: arguments(1, aRecord),
	}
	asJSON := addJSONFlag(cmd)
	play := cmd.Flags().Bool("play", false, "print the record with the move made and the plan kept")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, err := readRecord(cmd, args[0])
		if err != nil {
			return err
		}
		hint, err := analysis.Advise(cmd.Context(), t.Game().NewCoach(), t.Clone())
		if err != nil {
			return inFile(args[0], err)
		}
		advice := hint.Move + " (" + t.Position().Describe(hint.Move) + "): " + hint.Reason
		line := hintLine{Move: hint.Move, Reason: hint.Reason}
		if hint.Sure {
			line.Plan = append([]string{}, hint.Plan...)
		}
		if *play {
			if line.Record, err = follow(t, hint); err != nil {
				return inFile(args[0], err)
			}
		}
		out := newOutput(cmd)
		switch {
		case *asJSON:
			out.json(t.Setup(), line)
		case *play:
			cmd.PrintErrln(advice)
			fmt.Fprint(out, line.Record)
		default:
			out.linef("%s", advice)
		}
		return out.flush()
	}
	return cmd
}

type hintLine struct {
	Move   string   `json:"move"`
	Reason string   `json:"reason"`
	Plan   []string `json:"plan,omitzero"` // the rest of a sure win; empty if Move is its last
	Record string   `json:"record,omitempty"`
}

// follow plays a hint, and returns the record. The plan is all that it adds,
// so a script that began with a record in format version 1 never gets another.
func follow(t *record.Table, hint game.Hint) (string, error) {
	t.UseHelp(record.HelpHint)
	t.SetPlan(hint.Line())
	err := t.Play(hint.Move)
	return t.Record().String(), err
}
