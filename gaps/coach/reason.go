package coach

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/patience/patience/gaps"
)

// reason explains a line by where its card moves end.
func reason(now, end gaps.Tableau, line []gaps.Move) string {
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
	odds := fmt.Sprintf("about %.0f%% of such redeals come out", percent(end))
	switch {
	case len(line) > 1 && percent(end) > percent(now):
		return fmt.Sprintf("no win is in sight here, so head for a redeal that keeps %s; %s, against %.0f%% with the runs as they are", kept(end), odds, percent(now))
	case len(line) > 1:
		return fmt.Sprintf("no win is in sight here, so head for a redeal that keeps %s; %s", kept(end), odds)
	case end.Blocked():
		return fmt.Sprintf("nothing can move; a redeal keeps %s, and %s", kept(end), odds)
	}
	return fmt.Sprintf("no win is in sight here, nor a better moment to redeal; it keeps %s, and %s", kept(end), odds)
}

// percent is the chance after a redeal. The model is an estimate, so it never promises all or nothing.
func percent(t gaps.Tableau) float64 { return min(max(math.Round(100*nextTableauChance(t)), 1), 99) }

// kept names the runs that a redeal would leave in place, and the rows that any 2 could then start.
func kept(t gaps.Tableau) string {
	var runs, open []string
	for row, length := range t.Runs() {
		switch first, last := t.At(gaps.Place{Row: row}), t.At(gaps.Place{Row: row, Column: length - 1}); {
		case length > 1:
			runs = append(runs, first.Symbol()+" to "+last.Symbol())
		case length == 1:
			runs = append(runs, first.Symbol())
		case !t.Rules().FixedSuits && !t.Rules().RandomGaps:
			open = append(open, "row "+strconv.Itoa(row+1))
		}
	}
	text := cmp.Or(strings.Join(runs, ", "), "no run")
	if len(open) > 0 {
		text += " (leaving " + strings.Join(open, " and ") + " open to a 2)"
	}
	return text
}
