package gaps

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/layout"
)

// readRedeal reads the whole layout after a real redeal, or only its loose places, and returns the whole rows.
// kept holds the runs, and card.None in each loose place. Where a gap follows each run, it may be left out.
func readRedeal(text string, kept [][]card.Card, gapAfterRun bool) ([][]card.Card, error) {
	runs := make(layout.Reading, len(kept))
	for i, row := range kept {
		runs[i] = layout.Words(layout.Spell(row[:max(slices.Index(row, card.None), 0)]))
	}
	r := reader
	r.FromText = func(text string) ([]layout.Reading, error) {
		whole, err := textReadings(text)
		return append(whole, looseReadings(layout.Runs(text), runs, len(kept[0]), gapAfterRun)...), err
	}
	r.FromJSON = func(value any) ([]layout.Reading, error) {
		whole, err := jsonReadings(value)
		return append(whole, looseReadings(layout.Lists(value), runs, len(kept[0]), gapAfterRun)...), err
	}
	r.Check = func(rows layout.Reading, found *layout.Faults) [][]card.Card {
		cards := checkLayout(rows, found)
		for row, run := range runs {
			for column, c := range append(slices.Clip(run), layout.Cell{}) {
				if wanted := column < len(run) || gapAfterRun; wanted && (row >= len(cards) || column >= len(cards[row]) || cards[row][column] != c.Card) {
					found.Add("%v must be %v after this redeal", gaps.Place{Row: row, Column: column}, c.Card)
					break
				}
			}
		}
		if ranks := likelyRanks(rows); len(cards[0]) != len(kept[0]) && len(cards[0]) >= ranks && len(cards[0]) <= ranks+1 {
			found.Add("this game's rows have %d places", len(kept[0]))
		}
		return cards
	}
	return r.Read(text)
}

// looseReadings puts the loose places after the runs. They come a row to a line, or all on one.
func looseReadings(lines, runs layout.Reading, width int, gapAfterRun bool) (readings []layout.Reading) {
	leftOut := []cells{nil}
	if gapAfterRun {
		leftOut = append(leftOut, layout.Words("--"))
	}
	for _, gap := range leftOut {
		rows, rest := make(layout.Reading, len(runs)), slices.Clone(lines)
		for i, run := range runs {
			rows[i] = slices.Concat(run, gap)
			if loose := width - len(rows[i]); loose > 0 && len(rest) > 0 {
				if len(lines) > 1 || loose >= len(rest[0]) {
					rows[i], rest = append(rows[i], rest[0]...), rest[1:]
				} else {
					rows[i], rest[0] = append(rows[i], rest[0][:loose]...), rest[0][loose:]
				}
			}
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], slices.Concat(rest...)...)
		readings = append(readings, withOwnMark(rows))
	}
	return readings
}
