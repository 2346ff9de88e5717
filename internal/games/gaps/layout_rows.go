package gaps

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/layout"
)

// textReadings lists what a text may mean: which words are labels, where the cells
// are parted, and which columns are margins.
func textReadings(text string) ([]layout.Reading, error) {
	lines := rowLines(layout.Lines(text))
	if len(lines) == 0 {
		return nil, nil
	}
	if !inOrder(lines) {
		return nil, errors.New("the rows are not in the order of their numbers; write them from the top row down")
	}
	if slices.ContainsFunc(layout.Lines(text), shufflesColumns) {
		return nil, errors.New("the columns are not in the order of their numbers; write them from left to right")
	}
	var byWords, byBlanks, besideDashes []layout.Reading
	for _, lines := range unlabelled(lines) {
		byWords = append(byWords, framings(asList(cutEach(lines, layout.Words)))...)
		for _, rows := range cutAtBlanks(lines, strings.HasPrefix(text, lines[0])) {
			byBlanks = append(byBlanks, framings(rows)...)
			besideDashes = append(besideDashes, slices.DeleteFunc(framings(marksAsNotes(rows)), func(way layout.Reading) bool { return !blanksAreGaps(way) })...)
		}
	}
	// Blanks that make just the four gaps are no accident, even if dashes or aces could be the gaps.
	if slices.ContainsFunc(byBlanks, blanksAreGaps) {
		return byBlanks, nil
	}
	return slices.Concat(byWords, byBlanks, besideDashes), nil
}

// marksAsNotes allows for a dash in a margin that means "nothing to say".
func marksAsNotes(rows layout.Reading) layout.Reading {
	return replaced(rows, layout.Cell.IsMark, "note")
}

func blanksAreGaps(rows layout.Reading) bool {
	return rows.Count(layout.Cell.IsGap) == gaps.Rows && slices.ContainsFunc(rows, func(row []layout.Cell) bool {
		return len(row) > 2 && slices.ContainsFunc(row[1:len(row)-1], layout.Cell.IsBlank)
	})
}

func cutEach(lines []string, cut func(string) []layout.Cell) layout.Reading {
	rows := make(layout.Reading, len(lines))
	for i, line := range lines {
		rows[i] = cut(line)
	}
	return rows
}

// rowLines leaves out titles, headings and rules. A line with few cards or none may be
// one of those, and is a row only where nothing else can be: one of four, or one place of a list.
func rowLines(lines []string) []string {
	var rows, withGapRow, withGaps []string
	for _, line := range lines {
		cells := layout.Words(line)
		marks, isRow := layout.Reading{cells}.Count(layout.Cell.IsMark), layout.HoldsCards(cells)
		cards := layout.Reading{cells}.Count(layout.Cell.IsCard)
		if isRow {
			rows = append(rows, line)
		}
		if isRow || cards > 0 && cards+marks > 1 || marks >= gaps.MinRanks && len(cells) <= 2*gaps.MinRanks && !strings.Contains(line, "---") {
			withGapRow = append(withGapRow, line)
		}
		if isRow || marks > 0 && len(cells) <= 2 && !strings.Contains(line, "---") {
			withGaps = append(withGaps, line)
		}
	}
	switch {
	case len(rows) < gaps.Rows && len(withGapRow) == gaps.Rows:
		return withGapRow
	case len(rows) >= gaps.Rows*(gaps.MinRanks-1):
		return withGaps
	case len(rows) == 1: // one kind of separator may part it into rows
		for _, separator := range strings.Split(layout.Separators, "") {
			if n := strings.Count(rows[0], separator); gaps.Rows-1 <= n && n <= gaps.Rows+1 {
				if pieces := rowLines(strings.Split(rows[0], separator)); len(pieces) == gaps.Rows {
					return pieces
				}
			}
		}
	}
	return rows
}

// inOrder is false if every line's label has a number, and they do not go up.
func inOrder(lines []string) bool {
	var labels [][]int
	for _, words := range cutEach(lines, layout.Words) {
		labels = append(labels, numbersIn(words[:layout.Label(words)]))
	}
	return slices.ContainsFunc(labels, func(label []int) bool { return label == nil }) || slices.IsSortedFunc(labels, slices.Compare)
}

// shufflesColumns is true of a heading that numbers the columns from 1, but not in order.
func shufflesColumns(line string) bool {
	words := layout.Words(line)
	numbers := numbersIn(words)
	distinct := slices.Compact(slices.Sorted(slices.Values(numbers)))
	return len(numbers) >= gaps.MinRanks && !slices.ContainsFunc(words, layout.Cell.IsCard) && !slices.IsSorted(numbers) &&
		len(distinct) == len(numbers) && distinct[0] == 1 && distinct[len(distinct)-1] == len(numbers)
}

func numbersIn(words cells) (numbers []int) {
	for _, c := range words {
		for digits := range strings.FieldsFuncSeq(c.Text, func(r rune) bool { return !unicode.IsDigit(r) }) {
			n, _ := strconv.Atoi(digits)
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// unlabelled lists the lines as they are, then with their labels blanked out, then their bullets too.
// A label that has a field to itself is left for framings, since it does not stand beside a blank.
func unlabelled(lines []string) [][]string {
	choices := [][]string{lines}
	if bare, labels, beside := blankOut(lines, labelSize); beside && !slices.Contains(labels, "") || slices.ContainsFunc(labels, isPrefix) {
		choices, lines = append(choices, bare), bare
	}
	switch bare, bullets, beside := blankOut(lines, bulletSize); {
	case slices.Contains(bullets, ""):
	case beside && len(lines) == gaps.Rows && strings.ContainsAny(lines[0], layout.Separators):
		return [][]string{bare} // a gap would have a separator after it, as the cards do
	case beside, strings.HasPrefix(lines[0], "-\t"):
		choices = append(choices, bare)
	}
	return choices
}

// blankOut gives each label with the character after it, and whether any shares its field with a place.
func blankOut(lines []string, size func(string) int) (bare, labels []string, beside bool) {
	labels = make([]string, len(lines))
	for i, line := range lines {
		end := size(line)
		bare = append(bare, strings.Repeat(" ", utf8.RuneCountInString(line[:end]))+line[end:])
		if end > 0 {
			labels[i] = line[:min(end+1, len(line))]
			beside = beside || strings.IndexAny(strings.TrimLeft(line[end:], " "), layout.Separators) != 0
		}
	}
	return bare, labels, beside
}

// isPrefix is true of a label, such as "1. ", that is written before a field, even an empty one.
func isPrefix(label string) bool {
	if before, _, found := strings.Cut(label, ":"); found {
		return !strings.ContainsAny(label[len(before):], layout.Separators)
	}
	return strings.HasSuffix(label, " ") && strings.ContainsAny(label[len(label)-2:], ".)*")
}

// labelSize measures what stands before a colon, or else before the first card, gap or separator.
func labelSize(line string) (size int) {
	field := line[:strings.IndexAny(line+",", layout.Separators)]
	if label, _, found := strings.Cut(field, ":"); found && !slices.ContainsFunc(layout.Words(label), layout.Cell.IsCard) {
		return len(label) + 1
	}
	words := layout.Words(field)
	for _, c := range words[:layout.Label(words)] {
		size += strings.Index(field[size:], c.Text) + len(c.Text)
	}
	return size
}

func bulletSize(line string) int {
	rest := strings.TrimLeft(line, " ")
	if end := strings.IndexAny(rest, " \t"); end > 0 {
		if words := layout.Words(rest[:end]); len(words) == 1 && words[0].IsMark() && words[0].Text == rest[:end] {
			return len(line) - len(rest) + end
		}
	}
	return 0
}

// asList joins lines that hold one place each.
func asList(rows layout.Reading) layout.Reading {
	var list []layout.Cell
	for _, row := range rows {
		if row = row[layout.Label(row):]; len(row) != 1 || len(rows) <= gaps.Rows {
			return rows
		}
		list = append(list, row[0])
	}
	return layout.Reading{list}
}
