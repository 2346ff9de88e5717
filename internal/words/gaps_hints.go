package words

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// GapsGameOver is the Gaps coach's answer when no move is left.
const GapsGameOver = "the game is over"

func gapsHint(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.LineWins:
		return lineWins(f)
	case finding.LineFillsRuns:
		return fmt.Sprintf("no win is in sight and no redeal is left; this line brings %d cards into runs", f.InRuns)
	case finding.HeadForRedeal:
		return fmt.Sprintf("no win is in sight here, so head for a redeal that keeps %s; %s", keptRuns(f.Kept), redealOdds(f.Chances))
	case finding.RedealNow:
		if f.Blocked {
			return fmt.Sprintf("nothing can move; a redeal keeps %s; %s", keptRuns(f.Kept), redealOdds(f.Chances))
		}
		return fmt.Sprintf("no win is in sight here, nor a better moment to redeal; it keeps %s; %s", keptRuns(f.Kept), redealOdds(f.Chances))
	case finding.LeadsSomewhereNew:
		return "no better line is in sight, and it leads somewhere new"
	}
	return ""
}

func lineWins(f finding.LineWins) string {
	switch {
	case f.Moves == 1:
		return winsTheGame
	case f.SparesRedeal:
		return fmt.Sprintf("leads to a win without the redeal, in %d moves", f.Moves)
	}
	return fmt.Sprintf("leads to a win in %d moves", f.Moves)
}

const winsTheGame = "wins the game"

func redealOdds(chances finding.Chances) string {
	return "the chance of a win is then " + Chances(chances)
}

func keptRuns(kept finding.KeptRuns) string {
	var runs, rows []string
	for _, top := range kept.Tops {
		run := top.Symbol()
		if top.Rank() > card.Two {
			run = card.New(card.Two, top.Suit()).Symbol() + " to " + run
		}
		runs = append(runs, run)
	}
	for _, row := range kept.OpenRows {
		rows = append(rows, fmt.Sprintf("row %d", row))
	}
	text := cmp.Or(strings.Join(runs, ", "), "no run")
	if len(rows) > 0 {
		text += " (leaving " + strings.Join(rows, " and ") + " open to a 2)"
	}
	return text
}
