package layout

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// chooseSeparator returns the one that stands between most cards, or "" where spaces do.
func chooseSeparator(lines []string, cards int) string {
	text := strings.Join(lines, "\n")
	best, most := "", cards*3/4
	for _, separator := range strings.Split(separators, "") {
		if n := strings.Count(text, separator); n > most {
			best, most = separator, n
		}
	}
	return best
}

// fitFields tells the empty fields that are gaps from margins and separators at the ends of lines.
func fitFields(rows [][]cell, separator string, width int, labelled bool) ([][]cell, error) {
	if separator == "|" && allStartBlank(rows) && allEndBlank(rows) {
		labelled = false
		rows = dropFirstColumn(rows)
		for i, row := range rows {
			rows[i] = row[:max(len(row)-1, 0)]
		}
	}
	margin, reach, longest := len(rows[0]), 0, 0
	for _, row := range rows {
		if first := slices.IndexFunc(row, func(c cell) bool { return !c.isBlank() }); first >= 0 {
			margin = min(margin, first)
		}
		reach, longest = max(reach, len(trimBlanks(row, 0))), max(longest, len(row))
	}
	if spare := width - (reach - margin); margin > 0 && spare > 0 {
		if longest > reach && longest > width {
			return nil, errors.New("empty fields at both ends leave it open where the gaps are; write each gap as --")
		}
		if margin = max(margin-spare, 0); labelled {
			margin = max(margin, 1) // the labels' own column
		}
	}
	terminated := allEndBlank(rows)
	// Editors trim tabs from the ends of lines, but only a blank elsewhere shows that blanks are in use.
	trimmed := separator == "\t" && slices.ContainsFunc(rows, func(row []cell) bool {
		return slices.ContainsFunc(row[min(margin, len(row)):], cell.isBlank)
	})
	for i, row := range rows {
		if terminated && len(row) < longest && longest > margin+width && len(row) > 0 {
			row = row[:len(row)-1]
		}
		row = trimBlanks(row[min(margin, len(row)):], width)
		for trimmed && len(row) < width {
			row = append(row, cell{})
		}
		rows[i] = row
	}
	return rows, nil
}

func trimBlanks(row []cell, keep int) []cell {
	for len(row) > keep && row[len(row)-1].isBlank() {
		row = row[:len(row)-1]
	}
	return row
}

func allStartBlank(rows [][]cell) bool {
	return !slices.ContainsFunc(rows, func(row []cell) bool { return !row[0].isBlank() })
}

func allEndBlank(rows [][]cell) bool {
	return !slices.ContainsFunc(rows, func(row []cell) bool { return len(row) > 0 && !row[len(row)-1].isBlank() })
}

func dropFirstColumn(rows [][]cell) [][]cell {
	for i, row := range rows {
		rows[i] = row[1:]
	}
	return rows
}

// align finds the gaps that are blanks in aligned columns. It gives nil unless the columns are beyond doubt.
func align(lines []string, width int) [][]cell {
	rows := splitEach(lines, words)
	columns := findColumns(rows)
	if len(columns) != width || len(rows) > width {
		return nil
	}
	// Rows that merely stop short may have had their gaps left out, so some blank must be seen to be meant.
	meant := false
	for i, row := range rows {
		rows[i] = make([]cell, width)
		for written, c := range row {
			column := slices.IndexFunc(columns, func(s span) bool { return c.end <= s.end })
			if !rows[i][column].isBlank() {
				return nil
			}
			rows[i][column], meant = c, meant || column != written
		}
		padded := words(lines[i] + " x")
		meant = meant || len(row) < width && padded[len(padded)-1].start > columns[width-1].end
	}
	if !meant {
		return nil
	}
	return rows
}

type span struct{ start, end int }

// findColumns gives nil unless every word lies within the widest word of its column.
func findColumns(rows [][]cell) []span {
	cells := slices.Concat(rows...)
	slices.SortFunc(cells, func(a, b cell) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	var columns []span
	for _, c := range cells {
		switch last := len(columns) - 1; {
		case last < 0 || c.start >= columns[last].end:
			columns = append(columns, span{c.start, c.end})
		case c.end > columns[last].end:
			return nil
		}
	}
	return columns
}
