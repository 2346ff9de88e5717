package gaps

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/layout"
)

// rowReadings lists what a text may mean: which words are labels, where the cells
// are parted, and which columns are margins.
func rowReadings(text []string) ([]layout.Reading, error) {
	rows := rowLines(text)
	switch {
	case len(rows) == 0:
		return nil, nil
	case !inOrder(rows):
		return nil, layout.Refuse(layout.Fault{Kind: finding.LayoutRowOrder})
	case slices.ContainsFunc(text, shufflesColumns):
		return nil, layout.Refuse(layout.Fault{Kind: finding.LayoutColumnOrder})
	}
	var byWords, byBlanks, besideDashes []layout.Reading
	for _, lines := range unlabelled(rows) {
		byWords = append(byWords, framings(asList(cutEach(lines, layout.Words)))...)
		for _, cut := range cutAtBlanks(lines, strings.HasPrefix(text[0], lines[0])) {
			byBlanks = append(byBlanks, framings(cut)...)
			// A dash in a margin may mean "nothing to say".
			besideDashes = append(besideDashes, only(framings(replaced(cut, layout.Cell.IsMark, "note")), blanksAreGaps)...)
		}
	}
	// Blanks that make just the four gaps are no accident, even if dashes or aces could be the gaps.
	if slices.ContainsFunc(byBlanks, blanksAreGaps) {
		return byBlanks, nil
	}
	// Nor are four marks beside four aces, even if they could be bullets.
	if withAces := only(byWords, isOfGameWithAces); len(withAces) > 0 {
		return withAces, nil
	}
	return slices.Concat(byWords, byBlanks, besideDashes), nil
}

func only(readings []layout.Reading, test func(layout.Reading) bool) []layout.Reading {
	return slices.DeleteFunc(slices.Clone(readings), func(r layout.Reading) bool { return !test(r) })
}

func blanksAreGaps(rows layout.Reading) bool {
	return rows.Count(layout.Cell.IsGap) == gaps.Rows && slices.ContainsFunc(rows, func(row cells) bool {
		return len(row) > 2 && slices.ContainsFunc(row[1:len(row)-1], layout.Cell.IsBlank)
	})
}

// isOfGameWithAces is true of even rows in which the aces lie anywhere, beside four written gaps.
func isOfGameWithAces(rows layout.Reading) bool {
	even := every(rows, func(row cells) bool { return layout.Count(row, layout.Cell.IsPlace) == len(rows[0]) })
	return even && rows.Count(layout.Cell.IsAce) == gaps.Rows && rows.Count(layout.Cell.IsMark) == gaps.Rows && !headedByAces(rows.Cards())
}

func cutEach(lines []string, cut func(string) cells) layout.Reading {
	rows := make(layout.Reading, len(lines))
	for i, line := range lines {
		rows[i] = cut(line)
	}
	return rows
}

// rowLines leaves out titles, headings and rules. A line with few cards or none may be
// one of those, and is a row only where nothing else can be: one of four, or one place of a list.
func rowLines(lines []string) []string {
	var rows, withSparseRows, withAnyCard, withLonePlaces []string
	for _, line := range lines {
		words := layout.Words(line)
		cards, marks := layout.Count(words, layout.Cell.IsCard), layout.Count(words, layout.Cell.IsMark)
		isRow, isRule := layout.HoldsCards(words), strings.Contains(line, "---")
		isAllGaps := marks >= gaps.MinRanks && len(words) <= 2*gaps.MinRanks && !isRule
		if isRow {
			rows = append(rows, line)
		}
		if isRow || isAllGaps || cards > 0 && cards+marks > 1 {
			withSparseRows = append(withSparseRows, line)
		}
		if cards > 0 {
			withAnyCard = append(withAnyCard, line)
		}
		if isRow || len(words) <= 2 && !isRule && (marks > 0 || slices.ContainsFunc(words, layout.Cell.IsSlip)) {
			withLonePlaces = append(withLonePlaces, line)
		}
	}
	switch {
	case len(rows) < gaps.Rows && len(withSparseRows) == gaps.Rows:
		return withSparseRows
	case len(rows) == gaps.Rows-1 && len(withAnyCard) == gaps.Rows:
		return withAnyCard // One row has a single card, with blanks for its gaps, beside a longer note.
	case len(rows) >= gaps.Rows*(gaps.MinRanks-1):
		return withLonePlaces
	case len(rows) == 1:
		return splitIntoRows(rows[0])
	}
	return rows
}

// splitIntoRows parts a line in which one kind of separator stands only between rows.
func splitIntoRows(line string) []string {
	for _, separator := range layout.Separators {
		pieces := strings.Split(line, string(separator))
		if len(pieces) < gaps.Rows || len(pieces) > gaps.Rows+2 {
			continue
		}
		if rows := rowLines(pieces); len(rows) == gaps.Rows {
			return rows
		}
	}
	return []string{line}
}

// asList joins lines that hold one place each.
func asList(rows layout.Reading) layout.Reading {
	var list cells
	for _, row := range rows {
		places := row[min(layout.Label(row), len(row)-1):]
		if len(places) != 1 || len(rows) <= gaps.Rows {
			return rows
		}
		list = append(list, places[0])
	}
	return layout.Reading{list}
}

// inOrder is false if every line's label has a number, and they do not go up.
func inOrder(lines []string) bool {
	var labels [][]int
	for _, words := range cutEach(lines, layout.Words) {
		numbers := numbersIn(words[:layout.Label(words)])
		if numbers == nil {
			return true
		}
		labels = append(labels, numbers)
	}
	return slices.IsSortedFunc(labels, slices.Compare)
}

// shufflesColumns is true of a heading that numbers the columns from 1, but not in order.
func shufflesColumns(line string) bool {
	words := layout.Words(line)
	numbers := numbersIn(words)
	for i, number := range slices.Sorted(slices.Values(numbers)) {
		if number != i+1 {
			return false
		}
	}
	return len(numbers) >= gaps.MinRanks && !slices.IsSorted(numbers) && !slices.ContainsFunc(words, layout.Cell.IsCard)
}

var digitRun = regexp.MustCompile(`\d+`)

func numbersIn(words cells) (numbers []int) {
	for _, c := range words {
		for _, digits := range digitRun.FindAllString(c.Text, -1) {
			number, _ := strconv.Atoi(digits) // one that is too large stays large
			numbers = append(numbers, number)
		}
	}
	return numbers
}
