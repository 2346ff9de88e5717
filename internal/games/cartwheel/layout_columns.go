package cartwheel

import (
	"slices"
	"strings"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/layout"
)

// columns is a text taken as a table in which the rim stands beside the pack.
type columns struct {
	rows      layout.Reading // the cards of each line that has any
	heading   []finding.Area // the piles that it names, from the left
	packOrder order
	separator string // empty if the columns are only aligned
}

// inColumns reads such a table. It gives nothing for text of another shape.
func inColumns(lines []string) (readings []layout.Reading, err error) {
	table := readColumns(lines)
	if len(table.rows) == 0 {
		return nil, nil
	}
	rowsOfWidth := map[int]int{}
	for _, row := range table.rows {
		rowsOfWidth[len(row)]++
	}
	widest := len(table.rows[0])
	if widest > 2 && rowsOfWidth[widest] == cartwheel.RimSize && len(table.rows) > cartwheel.RimSize+2 {
		return nil, layout.Refuse(layout.Fault{Kind: finding.LayoutManyColumns})
	}
	if rowsOfWidth[2] < cartwheel.RimSize*2/3 || rowsOfWidth[1] <= rowsOfWidth[2] {
		return nil, nil
	}
	for _, side := range table.packSides() {
		var rim, pack cells
		for _, row := range table.rows {
			at := side * (len(row) - 1)
			rim = slices.Concat(rim, row[:at], row[at+1:])
			pack = append(pack, row[at])
		}
		readings = append(readings, withPack(rim, pack, table.packOrder)...)
	}
	return readings, nil
}

func readColumns(lines []string) columns {
	table := columns{separator: commonSeparator(strings.Join(lines, "\n"))}
	for _, line := range lines {
		words, row := layout.Words(line), cardsByColumn(line, table.separator)
		var named []finding.Area
		for _, c := range words {
			if name := pileNamed(c); name != "" && !slices.Contains(named, name) {
				named = append(named, name)
			}
		}
		switch {
		case len(named) > 0 && len(table.rows) == 0 && len(row) < 2:
			table.heading = named
			table.packOrder = packOrderIn(words)
		case len(named) > 0 && len(table.rows) < cartwheel.PackSize && !strings.ContainsAny(line, layout.Separators):
			return columns{} // one pile follows the other
		case len(row) > 1, len(row) == 1 && (len(table.rows) > 0 || layout.HoldsCards(words)):
			table.rows = append(table.rows, row)
		}
	}
	return table
}

func commonSeparator(text string) string {
	separator := slices.MaxFunc(strings.Split(layout.Separators, ""), func(a, b string) int { return strings.Count(text, a) - strings.Count(text, b) })
	if strings.Count(text, separator) < cartwheel.RimSize {
		return ""
	}
	return separator
}

// packSides lists where the pack may be: 0 for the left, and 1 for the right. It is the
// longer column. The heading may say which that is, and so may the place of its last cards.
func (table columns) packSides() []int {
	left := slices.Equal(table.heading, []finding.Area{finding.Pack, finding.Rim})
	right := slices.Equal(table.heading, []finding.Area{finding.Rim, finding.Pack})
	pair := table.rows[slices.IndexFunc(table.rows, func(row cells) bool { return len(row) > 1 })]
	for _, row := range table.rows {
		switch {
		case len(row) > 1:
			pair = row
		case row[0].Start >= pair[1].Start:
			right = true
		case table.separator != "" && row[0].End > pair[1].Start:
			left = true
		}
	}
	switch {
	case left == right:
		return []int{0, 1}
	case left:
		return []int{0}
	}
	return []int{1}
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
		inNote := i > 0 && i+1 < len(words) && words[i-1].IsOther() && !words[i-1].IsNumbering() && words[i+1].IsOther()
		if c.IsCard() && !inNote {
			cards = append(cards, c)
		}
	}
	return cards
}
