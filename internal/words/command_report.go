package words

import "fmt"

// These clauses refuse the flags and arguments of report.
const (
	ASurveyFile             = "a survey file, or - for standard input"
	ReportJSONAndCSV        = "choose one of --json and --csv"
	ReportCompareAndPerDeal = "choose one of --compare and --per-deal"
	ReportCompareTakesTwo   = "--compare takes two files; for a side in several files, put a pattern in quotes, as in 'part*.jsonl'"
	ReportLimitsNeedVerify  = "--without and the limits of a search go with --verify-losses"
	ReportNameTheChart      = "name a file for the chart, as in --svg rates.svg"
	GiveCharts              = "choose from rates, time, both"
)

// These end ReportUnchecked.
const (
	ReportLostGameIsNoProof = ": a player's lost game claims no proof"
	ReportHowToVerifyLosses = "; --verify-losses proves the solver's again"
)

// ReportWouldOverwrite refuses a chart's name that another file has.
func ReportWouldOverwrite(path string) string {
	return fmt.Sprintf("--svg would overwrite %s; give the chart a name that ends in .svg", path)
}

// ReportSideIsMixed refuses a side of a comparison that has several series.
func ReportSideIsMixed(first, second fmt.Stringer) string {
	return fmt.Sprintf("this holds both %v and %v; each side of a comparison is one rule set and player", first, second)
}

// ReportReplayed says how many wins were checked.
func ReportReplayed(wins int64) string { return "Replayed " + Count(wins, "win") + "." }

// ReportProvedAgain says how many losses were checked.
func ReportProvedAgain(losses int64) string { return "Proved " + Count(losses, "loss") + " again." }

// ReportUnchecked owns up to the losses that a check has passed over. The advice may be empty.
func ReportUnchecked(losses int64, advice string) string {
	return "Did not check " + Count(losses, "loss") + advice + "."
}
