package gaps

import (
	"cmp"
	"slices"
	"strings"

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
	for _, separator := range strings.Split(layout.Separators, "") {
		if strings.Count(text, separator) >= cards*2/3 {
			ways = append(ways, cutAtSeparator(lines, separator)...)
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
				ways = append(ways, untrimmed(rows, func(row int) bool { return row == 0 && atTop && startsWithPlace(lines[row]) })...)
			}
		}
	}
	return ways
}

func cutAtSeparator(lines []string, separator string) []layout.Reading {
	rows := cutEach(lines, func(line string) cells { return layout.Fields(line, separator) })
	boxed := separator == "|" && strings.HasPrefix(lines[0], "|") && every(rows, startsBlank) && every(rows, endsBlank)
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
	ways := []layout.Reading{rows}
	if separator != "\t" || terminated {
		return ways
	}
	indented := slices.ContainsFunc(rows, startsBlank)
	return append(ways, untrimmed(rows, func(row int) bool { return startsWithPlace(lines[row]) && (row == 0 || !indented) })...)
}

func startsWithPlace(line string) bool {
	first := layout.Words(line)[0]
	return first.Start == 0 && first.IsPlace()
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
	ace, next := columns[0], columns[1]
	if ace.IsAce() && (next.Start-ace.Start == 2*(columns[2].Start-next.Start) || next.End-ace.End == 2*(columns[2].End-next.End)) {
		columns = slices.Insert(columns, 1, layout.Cell{Start: ace.End + 1, End: next.Start - 1})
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
