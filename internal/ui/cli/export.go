package cli

import (
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/words"
)

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export",
		Short: words.UsageExportShort,
		Long:  words.UsageExportLong,
		Example: `  patience export > history.txt
  patience export | patience replay -`,
		Args:              arguments(0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withHistory(cmd, func(history *store.Store) error {
				out := newOutput(cmd)
				count, err := history.Export(out)
				if unwritten := out.flush(); unwritten != nil {
					return unwritten
				}
				if err == nil && count == 0 {
					cmd.PrintErrln(words.NothingToExport)
				}
				return err
			})
		},
	}
}
