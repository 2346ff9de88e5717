package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/picture"
	"github.com/patience/patience/internal/picture/imagefile"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

const standardInput = "-"

// readFile hands read a file, standard input for "-", a link itself or a stored game, and names it in any error.
func readFile(cmd *cobra.Command, name string, read func(io.Reader) error) error {
	if name == standardInput {
		return inFile(name, read(cmd.InOrStdin()))
	}
	file, err := os.Open(name)
	if _, isLink := record.FindLink(name); isLink && err != nil {
		return read(strings.NewReader(name))
	}
	if errors.Is(err, fs.ErrNotExist) && history.CouldName(name) {
		return readStored(cmd, name, read)
	}
	if err != nil {
		return inFile(name, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return errors.New(words.FolderForFile(name))
	}
	return inFile(name, read(file))
}

func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if name == standardInput {
		name = words.StandardInput
	}
	if failure, ok := err.(*os.PathError); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// addReadFlags adds the flags of a command that takes a record, for when it is given a layout.
func addReadFlags(cmd *cobra.Command) *game.Setup {
	asked := new(game.Setup)
	cmd.Flags().StringVar(&asked.Rules, "rules", "", words.FlagLayoutRules)
	addLayoutFlags(cmd, asked)
	return asked
}

// pictureAsText is imagefile.AsText, with a warning for a picture that nobody may have checked to be upright.
func pictureAsText(cmd *cobra.Command, r io.Reader) (io.Reader, *picture.Reading, error) {
	text, reading, err := imagefile.AsText(r)
	if reading != nil && reading.MayBeUpsideDown {
		warn(cmd, errors.New(words.PictureTakenAsUpright(reading.Rows[0])))
	}
	return text, reading, err
}

// readRecords is readFile for a command that takes records, and so a link, a layout or a picture too.
func readRecords(cmd *cobra.Command, name string, asked game.Setup, read func(io.Reader) error) error {
	return readFile(cmd, name, func(r io.Reader) error {
		text, _, err := pictureAsText(cmd, r)
		if err != nil {
			return err
		}
		records, err := games.AsRecords(text, asked)
		if err == nil {
			err = read(records)
		}
		if errors.Is(err, record.ErrNotRecord) {
			return words.MeantAsLayout(err)
		}
		return err
	})
}

// readRecord replays the one record that a file must hold.
func readRecord(cmd *cobra.Command, name string, asked game.Setup) (t *record.Table, err error) {
	err = readRecords(cmd, name, asked, func(r io.Reader) (err error) {
		if t, err = games.ReadRecord(r); err != nil {
			return err
		}
		return games.Agree(t.Game(), t, asked)
	})
	return t, err
}
