package layout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
)

// Cards reads any run of cards and written gaps, in order, with card.None for each gap. With no whole layout
// to check it against, it passes over nothing but comments, numbering and labels that end in a colon.
func Cards(text string) ([]card.Card, error) {
	text, err := prepare(text)
	if err != nil {
		return nil, err
	}
	if strings.Contains(strings.ToLower(text), " of ") {
		text = Abbreviate(text)
	}
	cells := slices.Concat(Runs(text)...)
	var found Faults
	found.AddSpellings(Reading{cells}, func(_, at int) string { return fmt.Sprintf("card %d", at+1) })
	if len(cells) == 0 {
		return nil, errNoCards
	}
	return Reading{cells}.Cards()[0], found.err()
}

// Runs returns the words of each line after its label, with those that were run together, as in "--9S4H", taken apart.
func Runs(text string) (rows Reading) {
	for _, line := range Lines(text) {
		if label, rest, found := strings.Cut(line, ":"); found && !slices.ContainsFunc(Words(label), Cell.IsCard) {
			line = rest
		}
		var row []Cell
		for i, c := range Words(line) {
			// A bare number may be a card that lacks its suit.
			if i > 0 || !c.IsNumbering() || strings.Trim(c.Text, "0123456789") == "" {
				row = append(row, takeApart(c)...)
			}
		}
		if len(row) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func takeApart(word Cell) (cells []Cell) {
	if !word.IsOther() {
		return []Cell{word}
	}
	for rest := []rune(strings.ReplaceAll(word.Text, EmojiSelector, "")); len(rest) > 0; {
		size := min(2, len(rest))
		if len(rest) > 2 && rest[0] == '1' && rest[1] == '0' {
			size = 3
		}
		c := readCell(string(rest[:size]))
		if !c.IsCard() && c.Text != "--" {
			return []Cell{word}
		}
		cells, rest = append(cells, c), rest[size:]
	}
	return cells
}
