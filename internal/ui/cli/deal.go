package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/picture"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

func dealCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deal GAME START|--deals LIST",
		Short: words.UsageDealShort,
		Long:  words.UsageDealLong + startHelp,
		Example: `  patience deal gaps --deal 1
  patience deal gaps screenshot.png > layout.txt
  patience deal cartwheel --daily --json
  patience deal gaps --deals 58,1700-1800 --json
  patience deal gaps --difficulty easy --record > game.txt`,
		Args: arguments(2, aGame()),
	}
	start := addStartFlags(cmd)
	deals := addDealsFlag(cmd)
	asJSON := addJSONFlag(cmd)
	asRecord := cmd.Flags().Bool("record", false, words.FlagDealRecord)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *asJSON && *asRecord {
			return misuse(words.JSONOrRecord)
		}
		start.showsDoubts = !*asRecord
		out := newOutput(cmd)
		shown := false
		show := func(t *record.Table) error {
			if shown && !*asJSON {
				out.linef("")
			}
			switch dealt := t.Record(); {
			case *asRecord:
				fmt.Fprint(out, dealt.String())
			case *asJSON:
				out.json(dealt.Setup, analysis.DealRequest{Daily: dealt.Daily, Difficulty: dealt.Difficulty}, t.Position().Cards(true), doubtsOf(start.picture))
			default:
				out.linef("%s", title.Heading(t))
				writeLayout(out, t.Position())
				if start.picture != nil {
					fmt.Fprint(out, start.picture.Comment())
				}
			}
			shown = true
			return out.flush()
		}
		if *deals != nil {
			return start.openEach(args, *deals, show)
		}
		t, err := start.openArguments(args)
		if err != nil {
			return err
		}
		return show(t)
	}
	return cmd
}

// doubtsOf is the key that a picture adds to the JSON of its layout.
func doubtsOf(reading *picture.Reading) map[string][]string {
	if reading == nil {
		return map[string][]string{}
	}
	return map[string][]string{"doubtful": reading.DoubtfulIDs()}
}
