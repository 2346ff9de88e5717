package words

import "fmt"

// These name where a result was read.
const (
	StandardInput     = "standard input"
	ReportEarlierLine = "an earlier line"
)

// ReportOppositeAt names the line that a result contradicts.
func ReportOppositeAt(path string, line int, claim string) string {
	return fmt.Sprintf("%s, line %d, where it is %s", path, line, claim)
}

// ReportContradiction refuses a deal that is both won and lost.
func ReportContradiction(deal uint32, series fmt.Stringer, claim, opposite string) string {
	return fmt.Sprintf("deal %d of %v is %s here, which contradicts %s", deal, series, claim, opposite)
}

// ReportTornLine warns of a file that ends within a result.
func ReportTornLine(path string, line int) string {
	return fmt.Sprintf("%s, line %d: the last line is cut short, and is not counted", path, line)
}

// ReportEmptyFile warns of a file that holds no result.
func ReportEmptyFile(path string) string { return fmt.Sprintf("%s is empty", path) }

// ReportNoResults refuses a report of nothing.
func ReportNoResults(warnings string) string {
	return fmt.Sprintf("there are no results to report: %s", warnings)
}

// ReportTooManySeries refuses a report that is past the limit.
func ReportTooManySeries(most int) string {
	return fmt.Sprintf("a report holds at most %d combinations of game, rules, ranks and player", most)
}

// ReportMixedEngines warns of a rate that pools two versions of a player.
func ReportMixedEngines(series fmt.Stringer, first, second string) string {
	return fmt.Sprintf("the games of %v were played by more than one engine, %.20q and %.20q; their rate is that of neither", series, first, second)
}

// ReportWonDespiteProof warns of a player's win that the solver denies.
func ReportWonDespiteProof(deal uint32, series fmt.Stringer) string {
	return fmt.Sprintf("deal %d of %v is won, yet the solver calls it unwinnable; --verify replays the win", deal, series)
}

// ReportIllegalMove refuses a win that breaks the rules.
func ReportIllegalMove(deal uint32, number int, move string, cause error) error {
	return fmt.Errorf("deal %d does not replay: move %d, %.20q: %w", deal, number, move, cause)
}

// ReportNoMoves refuses a win that cannot be checked.
func ReportNoMoves(deal uint32, claim string) string {
	return fmt.Sprintf("deal %d is %s, but has no moves to replay; was it surveyed with --no-moves?", deal, claim)
}

// ReportMovesDoNotWin refuses a win that stops short.
func ReportMovesDoNotWin(deal uint32, moves int) string {
	return fmt.Sprintf("deal %d does not replay: its %d moves do not win", deal, moves)
}

// ReportLossRefuted refuses a loss for which a win was found.
func ReportLossRefuted(deal uint32, series fmt.Stringer, moves string) string {
	return fmt.Sprintf("deal %d of %v is called unwinnable, but these moves win it: %s", deal, series, moves)
}

// ReportLossesUnproved lists the losses that a limit left unchecked.
func ReportLossesUnproved(series fmt.Stringer, limit, deals string) string {
	return fmt.Sprintf("these losses of %v were neither proved nor refuted within --%s: %s", series, limit, deals)
}

// ReportUnknownPruningRule refuses to turn off a rule that the solver does not have.
func ReportUnknownPruningRule(rule, known string) string {
	return fmt.Sprintf("no pruning rule for these results is called %.40q; choose from %s, or all", rule, known)
}

// ReportColumns heads the table of rates.
func ReportColumns() []string {
	return []string{"game", "rules", "ranks", "player", "deals", "won", "lost", "unknown", "95% interval"}
}

// ReportInterval writes a range of percentages: "12.50 to 13.75%".
func ReportInterval(low, high float64, decimals int) string {
	return fmt.Sprintf("%.*f to %s", decimals, low, Percent(high, decimals))
}
