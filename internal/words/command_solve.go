package words

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/patience/patience/internal/finding"
)

// SolveAnswer is what the solve command tells of one search.
type SolveAnswer struct {
	Verdict string       // a search.Verdict
	Stopped string       // the search.Limit behind an unknown verdict
	Why     finding.Fact // the short reason for a loss, if there is one
	Nodes   int64
	Seconds float64

	TimeLimit   time.Duration
	NodeLimit   int64
	MemoryLimit int64

	Moves      int
	Redeals    int  // among the moves
	HasRedeals bool // the game has them under some rules
	RealCards  bool
	Shortest   *bool // whether no win has fewer moves; nil if that was not asked
	KeyLines   *int  // nil if no key was asked for, or found
}

// SolveVerdict words a solver's answer in one line.
func SolveVerdict(a SolveAnswer) string {
	effort := fmt.Sprintf("(%s, %.3f s)", Count(a.Nodes, "position"), a.Seconds)
	because := ""
	if a.Why != nil {
		because = ", because " + Clause(a.Why)
	}
	switch {
	case a.Stopped == "redeal":
		return "unknown: these cards cannot be won without a redeal" + because + ", and nobody knows what a redeal will bring " + effort
	case a.Stopped == "pack":
		return "unknown: a search needs the order of the pack; 'patience hint' advises without it"
	case a.Verdict == "unknown":
		return "unknown: " + stoppedBy(a) + " " + effort
	case a.Verdict == "unwinnable":
		return "unwinnable: no moves win" + because + " " + effort
	case a.Moves == 0:
		return "winnable: it is already won"
	}
	return "winnable in " + Count(a.Moves, "move") + redealsUsed(a) + " " + effort
}

func stoppedBy(a SolveAnswer) string {
	switch a.Stopped {
	case "time":
		return fmt.Sprintf("stopped by the time limit, --time %v", a.TimeLimit)
	case "nodes":
		return fmt.Sprintf("stopped by the node limit, --nodes %d", a.NodeLimit)
	case "memory":
		return "stopped by the memory limit, --memory " + strings.ReplaceAll(humanize.IBytes(uint64(a.MemoryLimit)), " ", "")
	}
	return "interrupted"
}

func redealsUsed(a SolveAnswer) string {
	switch {
	case !a.HasRedeals:
		return ""
	case a.Redeals == 0:
		return ", without a redeal"
	}
	return ", with " + Count(a.Redeals, "redeal")
}

// DealInList is one deal's line when a list of them is solved.
func DealInList(deal uint32, a SolveAnswer) string {
	text := fmt.Sprintf("deal %d: %s", deal, SolveVerdict(a))
	if a.Shortest != nil && *a.Shortest {
		text += "; proved shortest"
	}
	if a.KeyLines != nil {
		text += "; a key of " + Count(*a.KeyLines, "line")
	}
	return text
}

// SolveTally ends a list of deals.
func SolveTally(winnable, unwinnable, unknown int64) string {
	return fmt.Sprintf("%s winnable, %s unwinnable, %s unknown", Number(winnable), Number(unwinnable), Number(unknown))
}

// IntroduceWin comes before the moves of a win, and says what is known of its length.
func IntroduceWin(a SolveAnswer, obeysKey bool) string {
	text := "These moves win"
	if !obeysKey {
		text += " in another way"
	}
	switch {
	case a.Shortest == nil:
		return text + "; they need not be the shortest way."
	case !*a.Shortest:
		return text + "; no fewer were found, but they need not be the shortest way."
	case a.RealCards && a.HasRedeals:
		return text + ", and no fewer can in this tableau."
	}
	return text + ", and no fewer can."
}

// WinAssumesBookRules follows the win of a layout whose rules nobody has named.
const WinAssumesBookRules = "This win is for the book's rules, under which a 2 may leave the head of a run. " +
	"If your game has other rules, solve it again with them, as in --rules aisleriot."

// HowToReadHolds follows a key that has lines of that kind.
const HowToReadHolds = `Each "Leave" line applies from the start, whenever its card lies in that place. "Behind" means just to the right.`

// KeyHeading comes before the lines of a key.
func KeyHeading(lines int, smallestSought bool) string {
	switch {
	case lines == 0:
		return "The key: there is nothing to decide."
	case smallestSought:
		return fmt.Sprintf("The key, in %s:", Count(lines, "line"))
	}
	return fmt.Sprintf("The key, in %s (--key looks for a smaller one):", Count(lines, "line"))
}

// What solve says in place of a key.
const (
	WinWithRedealHasNoKey = "A win with a redeal has no key."
	NoKeyFoundForWin      = "No key was found for this win."
)

// ThenSolveNewLayout follows the best line to the redeal of a layout.
func ThenSolveNewLayout(redealsLeft int) string {
	return fmt.Sprintf("Then redeal, and solve the new layout with --redeals-left %d. If your game has other rules or fewer redeals, solve it again with --rules or --redeals-left.", redealsLeft)
}

// ThenAddRedealToRecord follows the best line to the redeal of a record.
const ThenAddRedealToRecord = `Then redeal, and add the new cards to the record after "redeal=", or at the table with 'patience play'.`

// BoardsFlagIsForOne refuses --boards beside flags for scripts.
const BoardsFlagIsForOne = "--boards shows one solution to a person, so it does not go with --json or --deals"

// KeyFlagNeedsGaps refuses --key for a game without keys.
func KeyFlagNeedsGaps(title string) string {
	return "only a Gaps tableau has a key, so --key does not go with " + title
}
