package gaps

import (
	"slices"
	"strings"
	"unicode"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/layout"
)

// extent returns the first column that holds a card or a written gap, and the one after the last, notes aside.
func extent(rows layout.Reading) (first, end int) {
	first = longest(rows)
	for _, row := range rows {
		begun, inNote := false, false
		for column, c := range row {
			inNote = begun && c.IsOther() || inNote && !c.IsCard()
			if c.IsPlace() && !inNote {
				begun = true
				first, end = min(first, column), max(end, column+1)
			}
		}
	}
	return first, end
}

// framings lists the ways to cut margins off the rows, or off one list of all the places, so that a game's width
// is left. With none, it gives the rows themselves, to have their faults named.
func framings(rows layout.Reading) (ways []layout.Reading) {
	if len(rows) == 0 {
		return nil
	}
	first, end := extent(rows)
	ranks := likelyRanks(rows)
	for width := ranks; width <= ranks+min(rows.Count(layout.Cell.IsAce), 1); width++ {
		size := width
		if len(rows) == 1 {
			size *= gaps.Rows
		}
		for from := max(end-size, 0); from <= first && every(rows, func(row cells) bool { return len(row) >= from+size }); from++ {
			var framed layout.Reading
			for _, row := range rows {
				framed = slices.AppendSeq(framed, slices.Chunk(row[from:from+size], width))
			}
			ways = append(ways, withOwnMark(framed))
		}
	}
	if ways != nil {
		return ways
	}
	unframed := make(layout.Reading, len(rows))
	for i, row := range rows {
		row = row[min(first, len(row)):]
		for len(row) > ranks && endsBlank(row) {
			row = row[:len(row)-1]
		}
		unframed[i] = row
	}
	return []layout.Reading{unframed}
}

// withOwnMark takes any one word for the gap's mark if it fills exactly the four places without cards.
// In a column at either edge, it must not look like a label, a bullet or a note.
func withOwnMark(rows layout.Reading) layout.Reading {
	others := slices.DeleteFunc(slices.Concat(rows...), func(c layout.Cell) bool { return !c.IsOther() })
	if len(others) != gaps.Rows || slices.ContainsFunc(others, func(c layout.Cell) bool { return c.Text != others[0].Text }) {
		return rows
	}
	mark := strings.ToLower(others[0].Text)
	isWord := mark != "x" && mark != "0" && strings.ContainsFunc(mark, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	atStart := every(rows, func(row cells) bool { return len(row) > 0 && row[0].IsOther() })
	atEnd := every(rows, func(row cells) bool { return len(row) > 0 && row[len(row)-1].IsOther() })
	if isWord && (atStart || atEnd) || atStart && strings.ContainsAny(mark, "*•>+") {
		return rows
	}
	return replaced(rows, layout.Cell.IsOther, "--")
}

// replaced returns the rows with a word in place of each cell that passes a test.
func replaced(rows layout.Reading, test func(layout.Cell) bool, word string) layout.Reading {
	changed := make(layout.Reading, len(rows))
	for i, row := range rows {
		for _, c := range row {
			if test(c) {
				c = layout.Words(word)[0]
			}
			changed[i] = append(changed[i], c)
		}
	}
	return changed
}
