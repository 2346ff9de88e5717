package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/patience/patience/card"
)

type kind uint8

const (
	blank   kind = iota // an empty field: a gap, or only a separator too many
	mark                // a gap that was written down
	playing             // a card
	other               // a label, a title's word or a mistake
)

// cell is one word of a layout.
type cell struct {
	text       string
	kind       kind
	card       card.Card
	suitFirst  bool
	start, end int // its columns in its line
}

func (c cell) isCard() bool  { return c.kind == playing }
func (c cell) isBlank() bool { return c.kind == blank }
func (c cell) isMark() bool  { return c.kind == mark }
func (c cell) isOther() bool { return c.kind == other }
func (c cell) isAce() bool   { return c.card.Rank() == card.Ace }

func readCell(text string) cell {
	c := cell{text: text, kind: other}
	word := strings.ToLower(strings.ReplaceAll(text, emojiSelector, ""))
	for _, ending := range [...]string{".svg", ".png"} { // lists taken from programs name pictures
		word = strings.TrimSuffix(word, ending)
	}
	switch strings.TrimSuffix(word, ".") {
	case "gap", "absent", "empty", "blank", "none", "null":
		word = ""
	}
	if strings.Trim(word, "-._·…□") == "" {
		c.kind = mark
		return c
	}
	word = strings.TrimSuffix(word, ".")
	if len(word) > len("10♥") {
		return c
	}
	found, err := card.Parse(word)
	if err != nil {
		_, size := utf8.DecodeRuneInString(word)
		found, err = card.Parse(word[size:] + word[:size])
		c.suitFirst = err == nil && found != card.None
	}
	if err == nil && found != card.None {
		c.kind, c.card = playing, found
	}
	return c
}

// separators may stand between cells, in the order in which they win a tie.
const separators = ",;|\t"

func parts(r rune) bool { return r == ' ' || r == ':' || strings.ContainsRune(separators, r) }

// words splits a line at every kind of separator, and so finds no empty field.
func words(line string) []cell {
	const tabStop = 8
	var cells []cell
	from, start, column := -1, 0, 0
	for at, r := range line + " " {
		switch {
		case !parts(r) && from < 0:
			from, start = at, column
		case parts(r) && from >= 0:
			c := readCell(line[from:at])
			c.start, c.end = start, column
			cells, from = append(cells, c), -1
		}
		if column++; r == '\t' {
			column += (tabStop - column%tabStop) % tabStop
		}
	}
	return cells
}

// fields splits a line at one separator, keeping the empty fields.
func fields(line, separator string) []cell {
	const longestMargin = 100 // a spreadsheet may save thousands of empty columns
	var cells []cell
	run := 0
	for field := range strings.SplitSeq(line, separator) {
		if found := words(field); len(found) > 0 {
			cells, run = append(cells, found...), 0
		} else if run++; run <= longestMargin {
			cells = append(cells, cell{})
		}
	}
	return cells
}

// holdsCards tells a line of the layout from a title, which may hold a word such as "as".
func holdsCards(line []cell) bool {
	first := 0
	for first < len(line) && line[first].isOther() {
		first++
	}
	rest := [][]cell{line[first:]}
	cards, others := count(rest, cell.isCard), count(rest, cell.isOther)
	if cards == 1 && first > 0 && !isRowLabel(line[first-1]) {
		return false
	}
	return (cards > others || cards > 3) && !numbersColumns(line)
}

// isRowLabel is true of "3", "3." and "r3", and of a letter.
func isRowLabel(c cell) bool {
	return len(c.text) == 1 || strings.ContainsFunc(c.text, unicode.IsDigit)
}

// numbersColumns is true of the heading "C1 C2 C3", which looks like clubs.
func numbersColumns(line []cell) bool {
	for i := 0; i+2 < len(line) && i < 3; i++ {
		if strings.EqualFold(line[i].text+line[i+1].text+line[i+2].text, "c1c2c3") {
			return true
		}
	}
	return false
}
