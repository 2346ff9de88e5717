package layout

import (
	"slices"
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

// Cell is one word or field of a layout. The zero Cell is a blank.
type Cell struct {
	Text       string
	Card       card.Card
	kind       kind
	suitFirst  bool
	Start, End int // its columns in its line
}

func (c Cell) IsCard() bool  { return c.kind == playing }
func (c Cell) IsBlank() bool { return c.kind == blank }
func (c Cell) IsMark() bool  { return c.kind == mark }
func (c Cell) IsOther() bool { return c.kind == other }
func (c Cell) IsAce() bool   { return c.Card.Rank() == card.Ace }
func (c Cell) IsGap() bool   { return c.IsMark() || c.IsBlank() }
func (c Cell) IsPlace() bool { return c.IsMark() || c.IsCard() }

// IsNumbering is true of "3", "3." and "(3)", and of a bullet.
func (c Cell) IsNumbering() bool {
	return c.IsOther() && strings.Trim(c.Text, "#0123456789.()-*•") == ""
}

// Other programs print the ace and the court cards as numbers.
var numberedRanks = strings.NewReplacer("10", "10", "11", "j", "12", "q", "13", "k", "1", "a")

func readCell(text string) Cell {
	c := Cell{Text: text, kind: other}
	word := strings.ToLower(strings.ReplaceAll(text, EmojiSelector, ""))
	for _, ending := range [...]string{".svg", ".png"} { // lists taken from programs name pictures
		word = strings.TrimSuffix(word, ending)
	}
	switch word = strings.TrimSuffix(word, "."); word {
	case "gap", "absent", "empty", "blank", "none", "null", "xx":
		word = ""
	}
	if strings.Trim(word, "-._·…□\uFFFD") == "" { // the last is what decoding leaves of a Windows-1252 dash
		c.kind = mark
		return c
	}
	if len(word) > len("10♥") {
		return c
	}
	found, err := card.Parse(numberedRanks.Replace(word))
	if _, size := utf8.DecodeRuneInString(word); err != nil && word[size:] != "1" { // "C1" is a column
		found, err = card.Parse(numberedRanks.Replace(word[size:] + word[:size]))
		c.suitFirst = err == nil
	}
	if err == nil {
		c.kind, c.Card = playing, found
	}
	return c
}

// Separators may stand between cells, as spaces may.
const Separators = ",;|\t"

func parts(r rune) bool { return r == ' ' || r == ':' || strings.ContainsRune(Separators, r) }

// Words splits a line at every kind of separator, and so finds no blank.
func Words(line string) []Cell {
	const tabStop = 8
	if line == "" {
		return nil
	}
	var cells []Cell
	from, start, column := -1, 0, 0
	for at, r := range line + " " {
		switch {
		case !parts(r) && from < 0:
			from, start = at, column
		case parts(r) && from >= 0:
			c := readCell(line[from:at])
			c.Start, c.End = start, column
			cells, from = append(cells, c), -1
		}
		if column++; r == '\t' {
			column += (tabStop - column%tabStop) % tabStop
		}
	}
	return cells
}

// Fields splits a line at one separator, keeping the blanks. A label or a note is one cell, however many its
// words, but a label that shares the first field with a place is left out.
func Fields(line, separator string) []Cell {
	const longestMargin = 100 // a spreadsheet may save thousands of empty columns
	var cells []Cell
	run := 0
	for field := range strings.SplitSeq(line, separator) {
		found := Words(field)
		if label := Label(found); len(cells) == 0 && label < len(found) && !found[len(found)-1].IsOther() {
			found = found[label:]
		} else if label > 0 {
			found = []Cell{{Text: strings.TrimSpace(field), kind: other}}
		}
		if len(found) > 0 {
			cells, run = append(cells, found...), 0
		} else if run++; run <= longestMargin {
			cells = append(cells, Cell{})
		}
	}
	return cells
}

// Label returns how many cells of a line stand before its first card or gap.
func Label(line []Cell) int {
	return slices.IndexFunc(append(slices.Clip(line), Cell{}), func(c Cell) bool { return !c.IsOther() })
}

// HoldsCards tells a line of the layout from a title, which may hold a word such as "as".
func HoldsCards(line []Cell) bool {
	first := Label(line)
	rest := Reading{line[first:]}
	cards, others := rest.Count(Cell.IsCard), rest.Count(Cell.IsOther)
	if cards == 1 && first > 0 && !isRowLabel(line[first-1]) {
		return false
	}
	return (cards > others || cards > 3) && !numbersColumns(line)
}

// isRowLabel is true of "3", "3." and "r3", and of a letter or a bullet.
func isRowLabel(c Cell) bool {
	return utf8.RuneCountInString(c.Text) == 1 || strings.ContainsFunc(c.Text, unicode.IsDigit)
}

// numbersColumns is true of the heading "C1 C2 C3", which looks like clubs.
func numbersColumns(line []Cell) bool {
	for i := 0; i+2 < len(line) && i < 3; i++ {
		if strings.EqualFold(line[i].Text+line[i+1].Text+line[i+2].Text, "c1c2c3") {
			return true
		}
	}
	return false
}
