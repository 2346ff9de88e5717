package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/analysis"
)

func dealCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deal GAME START",
		Short: "Print a layout",
		Long:  "Print a layout: the rows of Gaps, or the Cartwheel's rim and then its pack, the\nnext card first." + startHelp,
		Example: `  patience deal gaps --deal 1
  patience deal cartwheel --daily --json
  patience deal gaps --difficulty easy --record > game.txt`,
		Args: arguments(2, aGame()),
	}
	start, asJSON := addStartFlags(cmd), addJSONFlag(cmd)
	asRecord := cmd.Flags().Bool("record", false, "print a record, which hint, replay and review take")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *asJSON && *asRecord {
			return misuse("--json and --record are different formats; give only one")
		}
		t, err := start.openArguments(args)
		if err != nil {
			return err
		}
		out, record := newOutput(cmd), t.Record()
		switch {
		case *asRecord:
			fmt.Fprint(out, record.String())
		case *asJSON:
			out.json(record.Setup, analysis.Wish{Daily: record.Daily, Difficulty: record.Difficulty}, t.Position().Cards(true))
		default:
			out.linef("%s", gameTitle(t))
			writeLayout(out, t.Position())
		}
		return out.flush()
	}
	return cmd
}
