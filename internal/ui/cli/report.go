package cli

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/survey/report"
)

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report FILE...",
		Short: "Turn survey files into win rates with intervals",
		Long: `Merge survey files, counting each deal once, and print the win rate of each
game, rule set and player with its 95% Wilson interval. Unknown deals count as
lost for the interval's lower end, and as won for its upper.`,
		Example: `  patience report part*.jsonl
  patience report --verify --svg rates.svg solver.jsonl coach.jsonl
  patience report --csv *.jsonl > rates.csv`,
		Args: arguments(math.MaxInt, "a survey file, or - for standard input"),
	}
	flags := cmd.Flags()
	asJSON, asCSV := addJSONFlag(cmd), flags.Bool("csv", false, "print CSV")
	svg := flags.String("svg", "", "draw the charts in this `FILE` too")
	charts := report.Charts{Rates: true, Time: true}
	flags.Var(parsed[report.Charts]{&charts, parseCharts, "both"}, "chart", "the `CHART` to draw: rates, time or both")
	completeFlag(cmd, "chart", func([]string) []string { return []string{"rates", "time", "both"} })
	verify := flags.Bool("verify", false, "replay every win through the rules")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		write := report.WriteTable
		switch {
		case *asJSON && *asCSV:
			return misuse("choose one of --json and --csv")
		case flags.Changed("chart") && *svg == "", flags.Changed("svg") && (*svg == "" || *svg == "-"):
			return misuse("name a file for the chart, as in --svg rates.svg")
		case holdsOtherData(*svg):
			return misuse("--svg would overwrite %s; give the chart a name that ends in .svg", *svg)
		case *asJSON:
			write = report.WriteJSON
		case *asCSV:
			write = report.WriteCSV
		}
		merged, err := report.Merge(cmd.Context(), report.Request{Paths: expandPatterns(args), Stdin: cmd.InOrStdin(), Verify: *verify})
		if err != nil {
			return err
		}
		for _, warning := range merged.Warnings {
			warn(cmd, errors.New(warning))
		}
		if *verify {
			cmd.PrintErrf("Replayed %s.\n", play.Count(merged.Replayed, "win"))
		}
		if *svg != "" {
			if err := saveCharts(*svg, merged.Rates, charts); err != nil {
				return err
			}
		}
		out := newOutput(cmd)
		if err := write(out, merged.Rates); err != nil {
			return err
		}
		return out.flush()
	}
	return cmd
}

func parseCharts(text string) (report.Charts, error) {
	if text != "rates" && text != "time" && text != "both" {
		return report.Charts{}, errors.New("choose from rates, time, both")
	}
	return report.Charts{Rates: text != "time", Time: text != "rates"}, nil
}

// holdsOtherData catches "--svg *.jsonl", where a forgotten name would cost a survey.
func holdsOtherData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0 && !strings.EqualFold(filepath.Ext(path), ".svg")
}

// expandPatterns does for a name that is no file what Windows shells leave undone.
func expandPatterns(names []string) (paths []string) {
	for _, name := range names {
		matches, _ := filepath.Glob(name) // a malformed pattern is just a name
		if _, err := os.Stat(name); err == nil || len(matches) == 0 {
			matches = []string{name}
		}
		paths = append(paths, matches...)
	}
	return paths
}

func saveCharts(path string, rates []report.Rate, charts report.Charts) error {
	var picture bytes.Buffer
	if err := report.WriteSVG(&picture, rates, charts); err != nil {
		return err
	}
	if err := os.WriteFile(path, picture.Bytes(), 0o666); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, fileerr.Cause(err))
	}
	return nil
}
