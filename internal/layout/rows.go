package layout

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/patience/patience/gaps"
)

// textRows finds the rows of a Gaps layout, or the one list of all its places.
func textRows(text string) ([][]cell, error) {
	lines := rowLines(splitLines(text))
	if len(lines) == 1 {
		lines = splitInFour(lines[0])
	}
	if len(lines) == 0 {
		return nil, errNoCards
	}
	labels := blankLabels(lines)
	if err := checkOrder(labels); err != nil {
		return nil, err
	}
	rows := splitEach(lines, words)
	if len(rows) >= gaps.Rows*gaps.MinRanks && !slices.ContainsFunc(rows, func(row []cell) bool { return len(row) > 1 }) {
		return [][]cell{slices.Concat(rows...)}, nil
	}
	width := likelyRanks(rows)
	if len(rows) == 1 {
		width *= gaps.Rows
	}
	if !slices.ContainsFunc(rows, func(row []cell) bool { return len(row) != width+1 || !row[0].isMark() }) {
		return dropFirstColumn(rows), nil // the dashes are bullets
	}
	full := !slices.ContainsFunc(rows, func(row []cell) bool { return len(row) < width || row[width-1].isOther() })
	if full && count(rows, cell.isAce) == 0 {
		return rows, nil // every gap is marked, so no blank is one
	}
	if separator := chooseSeparator(lines, count(rows, cell.isCard)); separator != "" {
		rows = splitEach(lines, func(line string) []cell { return fields(line, separator) })
		return fitFields(rows, separator, width, labels[0] != "")
	}
	if full {
		width++ // blanks as well as aces must not pass unnoticed
	}
	// A terminal gives an emoji's selector no room, but a program that pads with spaces counts it.
	for _, selector := range []string{"", emojiSelector} {
		for _, tab := range []string{"\t", " "} {
			measured := strings.NewReplacer(emojiSelector, selector, "\t", tab)
			if aligned := align(splitEach(lines, measured.Replace), width); aligned != nil {
				return aligned, nil
			}
		}
	}
	return rows, nil
}

func splitEach[T any](lines []string, split func(string) T) []T {
	all := make([]T, len(lines))
	for i, line := range lines {
		all[i] = split(line)
	}
	return all
}

// rowLines leaves out titles, headings and rules. A line of gaps alone looks like
// a rule, and is a row only where nothing else can be: one of four, or one place of a list.
func rowLines(lines []string) []string {
	var rows, withGapRow, withGaps []string
	for _, line := range lines {
		cells := words(line)
		marks := count([][]cell{cells}, cell.isMark)
		isRow := holdsCards(cells)
		if isRow {
			rows = append(rows, line)
		}
		if isRow || marks == gaps.MinRanks && len(cells) <= marks+2 {
			withGapRow = append(withGapRow, line)
		}
		if isRow || marks == 1 && len(cells) <= 2 && !strings.Contains(line, "---") {
			withGaps = append(withGaps, line)
		}
	}
	switch {
	case len(rows) == gaps.Rows-1 && len(withGapRow) == gaps.Rows:
		return withGapRow
	case len(rows) >= gaps.Rows*(gaps.MinRanks-1):
		return withGaps
	}
	return rows
}

// splitInFour parts a single line into rows, where one kind of separator does just that.
func splitInFour(line string) []string {
	for _, separator := range separators {
		pieces := rowLines(strings.Split(line, string(separator)))
		if len(pieces) == gaps.Rows && strings.Count(line, string(separator)) <= gaps.Rows+1 {
			return pieces
		}
	}
	return []string{line}
}

// blankLabels blanks out what stands before a colon, and other first words if every row has them.
// One row's odd first word is left, since it is more likely a mistyped card.
func blankLabels(lines []string) (labels []string) {
	labels = make([]string, len(lines))
	take := func(i, size int) {
		labels[i] += lines[i][:size]
		lines[i] = strings.Map(func(r rune) rune {
			if strings.ContainsRune(separators, r) {
				return r
			}
			return ' '
		}, lines[i][:size]) + lines[i][size:]
	}
	for i, line := range lines {
		if label, _, found := strings.Cut(line, ":"); found && !slices.ContainsFunc(words(label), cell.isCard) {
			take(i, len(label)+1)
		}
	}
	const mostWords = 3
	for range mostWords {
		rows := splitEach(lines, words)
		if len(rows) == 1 || slices.ContainsFunc(rows, func(row []cell) bool { return len(row) == 0 || !row[0].isOther() }) {
			break
		}
		for i, row := range rows {
			take(i, strings.Index(lines[i], row[0].text)+len(row[0].text))
		}
	}
	return labels
}

func checkOrder(labels []string) error {
	var numbers []int
	for _, label := range labels {
		if n, err := strconv.Atoi(strings.TrimFunc(label, func(r rune) bool { return !unicode.IsDigit(r) })); err == nil {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) == len(labels) && !slices.IsSorted(numbers) {
		return errors.New("the rows are not in the order of their numbers; write them from the top row down")
	}
	return nil
}
