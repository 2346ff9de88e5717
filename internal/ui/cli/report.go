package cli

import (
	"bytes"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/survey/report"
	"github.com/patience/patience/internal/words"
)

// reporting is one run of the report command.
type reporting struct {
	cmd                   *cobra.Command
	request               report.Request
	proof                 report.Proof
	compare, verifyLosses bool
}

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report FILE...",
		Short: words.UsageReportShort,
		Long:  words.UsageReportLong,
		Example: `  patience report part*.jsonl
  patience report --verify --svg rates.svg solver.jsonl coach.jsonl
  patience report --compare free.jsonl locked.jsonl
  patience report --per-deal --csv *.jsonl > deals.csv
  patience report --verify-losses --without sleep-sets solver.jsonl`,
		Args: arguments(math.MaxInt, words.ASurveyFile),
	}
	r, flags := reporting{cmd: cmd}, cmd.Flags()
	flags.SortFlags = false
	asJSON, asCSV := addJSONFlag(cmd), flags.Bool("csv", false, words.FlagReportCsv)
	svg := flags.String("svg", "", words.FlagReportSvg)
	charts := report.Charts{Rates: true, Time: true}
	flags.Var(parsed[report.Charts]{&charts, parseCharts, "both"}, "chart", words.FlagReportChart)
	completeFlag(cmd, "chart", func([]string) []string { return []string{"rates", "time", "both"} })
	flags.BoolVar(&r.compare, "compare", false, words.FlagReportCompare)
	flags.BoolVar(&r.request.PerDeal, "per-deal", false, words.FlagReportPerDeal)
	flags.BoolVar(&r.request.Verify, "verify", false, words.FlagReportVerify)
	flags.BoolVar(&r.verifyLosses, "verify-losses", false, words.FlagReportVerifyLosses)
	flags.StringSliceVar(&r.proof.Without, "without", nil, words.FlagReportWithout)
	completeFlag(cmd, "without", func([]string) []string { return append(report.PruningRules(), "all") })
	limits := addLimitFlags(cmd)
	limits.given.Time, flags.Lookup("time").DefValue = 0, "0" // a proof takes as long as it takes

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format := report.Table
		switch {
		case *asJSON && *asCSV:
			return misuse(words.ReportJSONAndCSV)
		case r.compare && r.request.PerDeal:
			return misuse(words.ReportCompareAndPerDeal)
		case r.compare && (len(args) != 2 || args[0] == standardInput && args[1] == standardInput):
			return misuse(words.ReportCompareTakesTwo)
		case !r.verifyLosses && slices.ContainsFunc([]string{"without", "time", "nodes", "memory", "threads"}, flags.Changed):
			return misuse(words.ReportLimitsNeedVerify)
		case flags.Changed("chart") && *svg == "", flags.Changed("svg") && (*svg == "" || *svg == "-"):
			return misuse(words.ReportNameTheChart)
		case holdsOtherData(*svg):
			return misuse(words.ReportWouldOverwrite(*svg))
		case *asJSON:
			format = report.JSON
		case *asCSV:
			format = report.CSV
		}
		r.proof.Limits, r.proof.Threads = limits.limits(), limits.threads
		rates, err := r.read(args)
		if err != nil {
			return err
		}
		if *svg != "" {
			if err := saveCharts(*svg, rates, charts); err != nil {
				return err
			}
		}
		out := newOutput(cmd)
		if err := r.write(out, rates, format); err != nil {
			return err
		}
		return out.flush()
	}
	return cmd
}

// read merges the files, or each side of a comparison, and checks what it was asked to.
func (r *reporting) read(args []string) (rates []report.Rate, err error) {
	sides := [][]string{args}
	if r.compare {
		sides = [][]string{args[:1], args[1:]}
	}
	var replayed int64
	for _, side := range sides {
		r.request.Paths, r.request.Stdin = expandPatterns(side), r.cmd.InOrStdin()
		merged, err := report.Merge(r.cmd.Context(), r.request)
		if err != nil {
			return nil, err
		}
		for _, warning := range merged.Warnings {
			warn(r.cmd, errors.New(warning))
		}
		if r.compare && len(merged.Rates) > 1 {
			return nil, inFile(side[0], errors.New(words.ReportSideIsMixed(merged.Rates[0].Series, merged.Rates[1].Series)))
		}
		rates = append(rates, merged.Rates...)
		replayed += merged.Replayed
	}
	if r.request.Verify {
		r.cmd.PrintErrln(words.ReportReplayed(replayed))
	}
	return rates, r.checkLosses(rates)
}

// checkLosses proves them again if it was asked to, and owns up to those that a check has passed over.
func (r *reporting) checkLosses(rates []report.Rate) error {
	var unchecked, provable int64
	for _, rate := range rates {
		unchecked += rate.Lost
		provable += rate.Unwinnable()
	}
	advice := ""
	switch {
	case r.verifyLosses:
		ctx, stop := interruptible(r.cmd)
		defer stop()
		proved, err := report.VerifyLosses(ctx, rates, r.proof)
		if err != nil {
			return err
		}
		r.cmd.PrintErrln(words.ReportProvedAgain(proved))
		unchecked -= proved
		advice = words.ReportLostGameIsNoProof
	case !r.request.Verify:
		return nil
	case provable > 0:
		advice = words.ReportHowToVerifyLosses
	}
	if unchecked > 0 {
		r.cmd.PrintErrln(words.ReportUnchecked(unchecked, advice))
	}
	return nil
}

func (r *reporting) write(out io.Writer, rates []report.Rate, format report.Format) error {
	switch {
	case r.request.PerDeal:
		return report.WritePerDeal(out, rates, format)
	case !r.compare:
		return report.WriteRates(out, rates, format)
	}
	comparison, err := report.Compare(rates[0], rates[1])
	if err != nil {
		return err
	}
	return comparison.Write(out, format)
}

func parseCharts(text string) (report.Charts, error) {
	if text != "rates" && text != "time" && text != "both" {
		return report.Charts{}, errors.New(words.GiveCharts)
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
		return words.CannotWriteFile(path, fileerr.Cause(err))
	}
	return nil
}
