package cartwheel

import (
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/layout"
)

// inColumns reads a table in which the rim stands beside the pack. It gives nothing for text of another shape.
func inColumns(lines []string) ([]layout.Reading, error) {
	var rows layout.Reading
	var heading []string
	var packOrder order
	widths := map[int]int{}
	text := strings.Join(lines, "\n")
	separator := slices.MaxFunc(strings.Split(layout.Separators, ""), func(a, b string) int { return strings.Count(text, a) - strings.Count(text, b) })
	if strings.Count(text, separator) < cartwheel.RimSize {
		separator = ""
	}
	for _, line := range lines {
		row := cardsByColumn(line, separator)
		var named []string
		for _, c := range layout.Words(line) {
			if name := pileNamed(c); name != "" && !slices.Contains(named, name) {
				named = append(named, name)
			}
		}
		switch {
		case len(named) > 0 && len(rows) == 0 && len(row) < 2:
			heading, packOrder = named, packOrderIn(layout.Words(line))
		case len(named) > 0 && len(rows) < cartwheel.PackSize && !strings.ContainsAny(line, layout.Separators):
			return nil, nil // one pile follows the other
		case len(row) > 1, len(row) == 1 && (len(rows) > 0 || layout.HoldsCards(layout.Words(line))):
			rows = append(rows, row)
			widths[len(row)]++
		}
	}
	if len(rows) == 0 {
		return nil, nil
	}
	if widest := len(rows[0]); widest > 2 && widths[widest] == cartwheel.RimSize && len(rows) > cartwheel.RimSize+2 {
		return nil, errors.New("the cards stand in more than two columns, so their order is not clear; write the rim in one column and the pack in another")
	}
	if widths[2] < cartwheel.RimSize*2/3 || widths[1] <= widths[2] {
		return nil, nil
	}
	// The longer column is the pack. Its heading may say which that is, and so may the place of its last cards.
	pair := rows[slices.IndexFunc(rows, func(row cells) bool { return len(row) > 1 })]
	packIn := [2]bool{slices.Equal(heading, []string{"pack", "rim"}), slices.Equal(heading, []string{"rim", "pack"})}
	for _, row := range rows {
		if len(row) > 1 {
			pair = row
		} else if row[0].Start >= pair[1].Start {
			packIn[1] = true
		} else if separator != "" && row[0].End > pair[1].Start {
			packIn[0] = true
		}
	}
	var readings []layout.Reading
	for side, likely := range packIn {
		if likely || !packIn[1-side] {
			var rim, pack cells
			for _, row := range rows {
				at := side * (len(row) - 1)
				rim, pack = slices.Concat(rim, row[:at], row[at+1:]), append(pack, row[at])
			}
			readings = append(readings, withPack(rim, pack, packOrder)...)
		}
	}
	return readings, nil
}

// cardsByColumn returns a line's cards, without notes. Where there are fields, a card starts at the number of
// its own, and ends after the blanks that follow it.
func cardsByColumn(line, separator string) (cards cells) {
	words := layout.Words(line)
	if separator != "" {
		words = layout.Fields(line, separator)
		for i := range words {
			words[i].Start, words[i].End = i, i+1
			if i+1 < len(words) && words[i+1].IsGap() {
				words[i].End++
			}
		}
	}
	for i, c := range words {
		if c.IsCard() && (i == 0 || i+1 == len(words) || !words[i+1].IsOther() || !words[i-1].IsOther() || words[i-1].IsNumbering()) {
			cards = append(cards, c)
		}
	}
	return cards
}
