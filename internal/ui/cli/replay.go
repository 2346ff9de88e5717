package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay RECORD",
		Short: words.UsageReplayShort,
		Long:  words.UsageReplayLong,
		Example: `  patience replay game.txt
  patience export | patience replay - --json`,
		Args: arguments(1, words.ARecordFile),
	}
	asked, asJSON := addReadFlags(cmd), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		out := newOutput(cmd)
		shown := 0
		var unwritten error
		err := readRecords(cmd, args[0], *asked, func(r io.Reader) error {
			fault := func(err error) { warn(cmd, inFile(args[0], err)) }
			return replayEach(record.NewRecordReader(r), *asked, fault, func(t *record.Table) bool {
				shown++
				if shown > 1 && !*asJSON {
					out.linef("")
				}
				writeStanding(out, t, *asJSON)
				unwritten = out.flush()
				return unwritten == nil
			})
		})
		if unwritten != nil {
			return unwritten
		}
		return err
	}
	return cmd
}

// replayEach shows each sound record until show reports false. It returns the
// last fault, and hands the earlier ones to fault.
func replayEach(records *record.RecordReader, asked game.Setup, fault func(error), show func(*record.Table) bool) (last error) {
	for {
		rec, err := records.Next()
		if errors.Is(err, io.EOF) {
			return last
		}
		if err == nil {
			var t *record.Table
			if t, err = games.Open(rec); err == nil {
				err = games.Agree(t.Game(), t, asked)
			}
			if err != nil {
				err = fmt.Errorf("%s: %w", words.RecordAtLine(records.Line()), err)
			} else if !show(t) {
				return last
			}
		}
		if err != nil {
			if last != nil {
				fault(last)
			}
			last = err
		}
	}
}

func writeStanding(out *output, t *record.Table, asJSON bool) {
	now := t.Position()
	legal := now.Legal()
	if asJSON {
		slices.Sort(legal) // so that a script can compare lists
		out.json(t.Setup(), struct {
			Outcome game.Outcome `json:"outcome"`
			Legal   []string     `json:"legal"`
			Moves   []string     `json:"moves"`
		}{now.Outcome(), legal, game.BareMoves(t.Moves())}, now.Cards(false))
		return
	}
	out.linef("%s: %s", title.Heading(t), now.Outcome())
	writeBoard(out, "", now)
	if shuffle := game.ShuffleOf(now); shuffle.Invented && slices.Contains(t.Moves(), game.Redeal) {
		out.paragraph(words.Shuffle(shuffle))
	}
	if len(legal) > 0 {
		out.paragraph(words.LegalMoves(legal))
	}
}
