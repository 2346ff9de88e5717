package coach

import (
	"fmt"
	"math"

	"github.com/patience/patience/gaps"
)

// reason explains a line by where its card moves end.
func reason(end gaps.Tableau, line []gaps.Move) string {
	switch {
	case end.Won() && len(line) == 1:
		return "wins the game"
	case end.Won() && end.RedealsLeft() == 0:
		return fmt.Sprintf("leads to a win in %d moves", len(line))
	case end.Won():
		return fmt.Sprintf("leads to a win without the redeal, in %d moves", len(line))
	case end.RedealsLeft() == 0:
		return fmt.Sprintf("no win is in sight and no redeal is left; this line brings %d cards into runs", total(end.Runs()))
	}
	// The model is an estimate, so it never promises all or nothing.
	percent := min(max(math.Round(100*nextTableauChance(end)), 1), 99)
	odds := fmt.Sprintf("about %.0f%% of such redeals come out", percent)
	switch runs := end.Runs(); {
	case len(line) > 1:
		return fmt.Sprintf("no win is in sight here, so head for a redeal with runs of %d, %d, %d and %d; %s", runs[0], runs[1], runs[2], runs[3], odds)
	case end.Blocked():
		return "nothing can move; " + odds
	}
	return "no win is in sight here, nor a better moment to redeal; " + odds
}
