package gaps

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/layout"
)

type cells = []layout.Cell

func every(rows layout.Reading, test func(cells) bool) bool {
	return !slices.ContainsFunc(rows, func(row cells) bool { return !test(row) })
}

func startsBlank(row cells) bool { return len(row) > 0 && row[0].IsBlank() }
func endsBlank(row cells) bool   { return len(row) > 0 && row[len(row)-1].IsBlank() }
func longest(rows layout.Reading) int {
	return len(slices.MaxFunc(rows, func(a, b cells) int { return len(a) - len(b) }))
}

// cutAtBlanks lists the ways to cut lines that show blanks: at a separator that stands between most cards, or
// else by aligned columns. Copying may have trimmed the first line, if it is at the top of the text.
func cutAtBlanks(lines []string, atTop bool) (ways []layout.Reading) {
	if len(lines) > gaps.Rows {
		return nil
	}
	text, cards := strings.Join(lines, "\n"), cutEach(lines, layout.Words).Count(layout.Cell.IsCard)
	flush := func(row int) bool {
		first := layout.Words(lines[row])[0]
		return first.Start == 0 && !first.IsOther()
	}
	for _, separator := range strings.Split(layout.Separators, "") {
		if strings.Count(text, separator) < cards*2/3 {
			continue
		}
		rows := cutEach(lines, func(line string) cells { return layout.Fields(line, separator) })
		boxed := separator == "|" && strings.HasPrefix(text, "|") && every(rows, startsBlank) && every(rows, endsBlank)
		// A separator after every row must not stand in for a gap that one row leaves out.
		terminated := boxed || every(rows, endsBlank) && !every(rows, func(row cells) bool { return len(row) == len(rows[0]) })
		for i := range rows {
			if terminated {
				rows[i] = rows[i][:len(rows[i])-1]
			}
			if boxed {
				rows[i] = rows[i][1:]
			}
		}
		ways = append(ways, rows)
		if separator == "\t" && !terminated {
			indented := slices.ContainsFunc(rows, startsBlank)
			ways = append(ways, untrimmed(rows, func(row int) bool { return flush(row) && (row == 0 || !indented) })...)
		}
	}
	if ways != nil {
		return ways
	}
	// A terminal gives an emoji's selector no room, but a program that pads with spaces counts it.
	for _, selector := range []string{"", layout.EmojiSelector} {
		for _, tab := range []string{"\t", " "} {
			measure := strings.NewReplacer(layout.EmojiSelector, selector, "\t", tab)
			measured := cutEach(lines, func(line string) cells { return layout.Words(measure.Replace(line) + " |end") })
			if rows := align(measured); rows != nil {
				ways = append(ways, untrimmed(rows, func(row int) bool { return flush(row) && row == 0 && atTop })...)
			}
		}
	}
	return ways
}

// untrimmed lists the ways to give short rows back the blanks that were trimmed from their ends. Rows that merely
// stop short may have had their gaps left out, so some blank must be seen to be meant.
func untrimmed(rows layout.Reading, mayLackStart func(row int) bool) (ways []layout.Reading) {
	first, _ := extent(rows)
	if every(rows, func(row cells) bool { return !slices.ContainsFunc(row[min(first, len(row)):], layout.Cell.IsBlank) }) {
		return nil
	}
	width, padded := longest(rows), make(layout.Reading, len(rows))
	for i, row := range rows {
		padded[i] = slices.Concat(row, make(cells, width-len(row)))
	}
	ways = append(ways, padded)
	for i, row := range rows {
		for shift := 1; shift <= min(width-len(row), 2*gaps.Rows) && mayLackStart(i); shift++ {
			shifted := slices.Clone(padded)
			shifted[i] = slices.Concat(make(cells, shift), padded[i][:width-shift])
			ways = append(ways, shifted)
		}
	}
	return ways
}

// align sorts words into columns, with a blank wherever a line passes a column by. Each line's last word shows
// where it ends. It gives nil unless every card lies within the widest of its column.
func align(lines layout.Reading) layout.Reading {
	places := slices.DeleteFunc(slices.Concat(lines...), func(c layout.Cell) bool { return !c.IsPlace() })
	slices.SortFunc(places, func(a, b layout.Cell) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	var columns cells
	for _, c := range places {
		switch last := len(columns) - 1; {
		case last < 0 || c.Start >= columns[last].End:
			columns = append(columns, c)
		case c.End > columns[last].End:
			return nil
		}
	}
	if len(columns) < 3 || len(columns) > gaps.MaxRanks+1 {
		return nil
	}
	// Red Moon is dealt with its second column empty.
	if a, b, c := columns[0], columns[1], columns[2]; a.IsAce() && (b.Start-a.Start == 2*(c.Start-b.Start) || b.End-a.End == 2*(c.End-b.End)) {
		columns = slices.Insert(columns, 1, layout.Cell{Start: a.End + 1, End: b.Start - 1})
	}
	rows := make(layout.Reading, len(lines))
	for i, line := range lines {
		words, end := line[:len(line)-1], line[len(line)-1].Start-len(" |")
		for _, column := range columns {
			within := slices.DeleteFunc(slices.Clone(words), func(c layout.Cell) bool { return c.End <= column.Start || c.Start >= column.End })
			if len(within) == 0 && end >= column.End {
				within = cells{{}}
			}
			rows[i] = append(rows[i], within...)
		}
	}
	return rows
}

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
