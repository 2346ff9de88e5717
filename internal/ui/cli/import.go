package cli

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/words"
)

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: words.UsageImportShort,
		Long:  words.UsageImportLong,
		Example: `  patience import history.txt
  ssh laptop patience export | patience import -`,
		Args: arguments(1, words.AFileOfRecords),
	}
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return withHistory(cmd, func(stored *store.Store) error {
			var counts history.Imported
			err := readFile(cmd, args[0], func(r io.Reader) (err error) {
				counts, err = stored.Import(r)
				return err
			})
			if err != nil && counts.Added+counts.Continued+counts.Known == 0 {
				return err
			}
			out := newOutput(cmd)
			if *asJSON {
				out.json(counts)
			} else {
				out.linef("%s", words.ImportTotals(words.Count(counts.Added, "game"), counts.Continued, counts.Known, counts.Refused))
			}
			return cmp.Or(out.flush(), err)
		})
	}
	return cmd
}
