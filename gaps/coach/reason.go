package coach

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
)

// reason explains a line by where its card moves end.
func reason(end gaps.Tableau, line []gaps.Move) finding.Fact {
	switch {
	case end.Won():
		return finding.LineWins{Moves: len(line), SparesRedeal: end.RedealsLeft() > 0}
	case end.RedealsLeft() == 0:
		return finding.LineFillsRuns{InRuns: total(end.Runs())}
	case len(line) > 1:
		return finding.HeadForRedeal{Kept: kept(end), Chances: chances(end)}
	}
	return finding.RedealNow{Kept: kept(end), Chances: chances(end), Blocked: end.Blocked()}
}

// kept finds the runs that a redeal would leave in place, and the rows that any 2 could then start.
func kept(t gaps.Tableau) finding.KeptRuns {
	var kept finding.KeptRuns
	for row, length := range t.Runs() {
		switch {
		case length > 0:
			kept.Tops = append(kept.Tops, t.At(gaps.Place{Row: row, Column: length - 1}))
		case !t.Rules().FixedSuits && !t.Rules().RandomGaps:
			kept.OpenRows = append(kept.OpenRows, row+1)
		}
	}
	return kept
}
