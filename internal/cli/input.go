package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/table"
)

const standardInput = "-"

// readFile hands read a file, or standard input for "-", and names it in any error.
func readFile(cmd *cobra.Command, name string, read func(io.Reader) error) error {
	if name == standardInput {
		return inFile(name, read(cmd.InOrStdin()))
	}
	file, err := os.Open(name)
	if err != nil {
		return inFile(name, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return fmt.Errorf("%s: this is a folder, not a file", name)
	}
	return inFile(name, read(file))
}

func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if name == standardInput {
		name = "standard input"
	}
	if failure, ok := err.(*os.PathError); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// readRecord replays the one record that a file must hold.
func readRecord(cmd *cobra.Command, name string) (t *table.Table, err error) {
	err = readFile(cmd, name, func(r io.Reader) error {
		record, err := table.NewRecordReader(r).Only()
		if err == nil {
			t, err = games.Open(record)
		}
		return err
	})
	return t, err
}
