package layout

import (
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// Cards reads any run of cards and written gaps, in order, with card.None for each gap. With no whole layout
// to check it against, it passes over nothing but comments, numbering and labels that end in a colon.
func Cards(text string) ([]card.Card, error) {
	text, err := prepare(text)
	if err != nil {
		return nil, err
	}
	for _, plain := range respell(text, false) {
		cells := slices.Concat(BareLines(splitLines(plain))...)
		if len(cells) == 0 {
			return nil, Refuse(Fault{Kind: finding.LayoutNoCards})
		}
		found := Faults{reading: Reading{cells}, place: InList}
		found.CheckSpelling()
		if found.distance == 0 {
			return found.reading.Cards()[0], nil
		}
		err = Refuse(found.list...)
	}
	return nil, err
}

// InList names a card by its number alone.
func InList(_ Reading, _, number int) finding.Place { return finding.Place{Number: number} }

// BareLines returns the words of each line that has any, without its label or its number.
func BareLines(lines []string) (rows Reading) {
	for _, line := range lines {
		label, rest, found := strings.Cut(line, ":")
		if found && Count(Words(label), Cell.IsCard) == 0 {
			line = rest
		}
		row := Words(line)
		// A bare number stays, since it may be a card that lacks its suit.
		if len(row) > 0 && row[0].IsNumbering() && strings.Trim(row[0].Text, "0123456789") != "" {
			row = row[1:]
		}
		if len(row) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}
