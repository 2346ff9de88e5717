package cli

import (
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
)

func statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show your statistics",
		Long: `Show your statistics for each game and rule set. A deal counts once, however
often it is undone or played again. One that is proved impossible is not a loss.`,
		Example: `  patience stats
  patience stats --json`,
		Args:              arguments(0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return withHistory(cmd, func(history *store.Store) error {
			all, err := play.Statistics(history)
			if err != nil {
				return err
			}
			out := newOutput(cmd)
			if len(all) == 0 && !*asJSON {
				out.linef("No games yet. Start one with: patience play")
			}
			for i, stats := range all {
				if *asJSON {
					out.json(stats)
					continue
				}
				if i > 0 {
					out.linef("")
				}
				writeStatistics(out, stats)
			}
			return out.flush()
		})
	}
	return cmd
}

func writeStatistics(out *output, stats record.Statistics) {
	heading, figures := play.Figures(stats)
	out.linef("%s", play.Printable(heading))
	const row = "  %-13s %9s %9s %9s"
	out.linef(row, "", "All", "Unaided", "Aided")
	for _, figure := range figures {
		out.linef(row, figure.Label, figure.All, figure.Unaided, figure.Aided)
	}
}
