package gaps

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/layout"
)

// readRedeal reads the whole layout after a real redeal, or only its loose places, and returns the whole rows.
// kept holds the runs, and card.None in each loose place. Where a gap follows each run, it may be left out.
func readRedeal(text string, kept [][]card.Card, gapAfterRun bool) ([][]card.Card, error) {
	width := len(kept[0])
	runs := make(layout.Reading, len(kept))
	fixed := make(layout.Reading, len(kept)) // what each row must begin with
	for i, row := range kept {
		runs[i] = layout.Words(layout.Spell(row[:max(slices.Index(row, card.None), 0)]))
		fixed[i] = runs[i]
		if gapAfterRun {
			fixed[i] = slices.Concat(runs[i], layout.Words("--"))
		}
	}
	r := reader
	r.Readings = func(lines []string) ([]layout.Reading, error) {
		whole, err := rowReadings(lines)
		if err != nil {
			return nil, err
		}
		loose := layout.BareLines(lines)
		return append(whole, afterRuns(runs, loose, width), afterRuns(fixed, loose, width)), nil
	}
	r.Check = func(rows layout.Reading, found *layout.Faults) [][]card.Card {
		cards := checkLayout(rows, found)
		checkRunsKept(cards, fixed, found)
		ranks, written := likelyRanks(rows), len(cards[0])
		if written != width && (written == ranks || written == ranks+1) {
			found.Add(layout.Fault{Kind: finding.LayoutOtherWidth, Want: width})
		}
		return cards
	}
	return r.Read(text)
}

func checkRunsKept(cards [][]card.Card, runs layout.Reading, found *layout.Faults) {
	for row, run := range runs {
		for column, c := range run {
			if row >= len(cards) || column >= len(cards[row]) || cards[row][column] != c.Card {
				found.Add(layout.Fault{Kind: finding.LayoutRunChanged, At: finding.CellAt(row+1, column+1), Card: c.Card})
				break
			}
		}
	}
}

// afterRuns puts the loose places after the runs. They come a row to a line, or all on one.
func afterRuns(runs, loose layout.Reading, width int) layout.Reading {
	rows, rest := slices.Clone(runs), slices.Clone(loose)
	for i, run := range runs {
		room := width - len(run)
		switch {
		case room <= 0 || len(rest) == 0:
		case len(loose) > 1 || room >= len(rest[0]):
			rows[i] = slices.Concat(run, rest[0])
			rest = rest[1:]
		default:
			rows[i] = slices.Concat(run, rest[0][:room])
			rest[0] = rest[0][room:]
		}
	}
	rows[gaps.Rows-1] = slices.Concat(rows[gaps.Rows-1], slices.Concat(rest...))
	return withOwnMark(rows)
}
