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

// nearCard matches a word that is one slip of the finger away from a card.
var nearCard = compile(`^(?:1?\S(?:SUIT)|(?:RANK)(?:SUIT)?\pL|(?-i:[A-Z]{2}))$`)

// IsSlip is true of a word such as "9Z". Where it stands in a card's place it must be named, and not passed over as a note.
func (c Cell) IsSlip() bool { return c.IsOther() && nearCard.MatchString(c.Text) }

// Count returns how many cells pass a test.
func Count(cells []Cell, test func(Cell) bool) (n int) {
	for _, c := range cells {
		if test(c) {
			n++
		}
	}
	return n
}

func readCell(text string) Cell {
	word := strings.TrimSuffix(strings.ToLower(strings.ReplaceAll(text, EmojiSelector, "")), ".")
	if c, isCard := cardCells[word]; isCard {
		c.Text = text
		return c
	}
	if slices.Contains(gapWords, word) || strings.Trim(word, gapSigns) == "" {
		return Cell{Text: text, kind: mark}
	}
	return Cell{Text: text, kind: other}
}

// Separators may stand between cells, as spaces may.
const Separators = ",;|\t"

func isSeparator(r rune) bool { return r == ' ' || r == ':' || strings.ContainsRune(Separators, r) }

// Words splits a line at every kind of separator, and so finds no blank.
func Words(line string) (cells []Cell) {
	const tabStop = 8
	for column := 0; line != ""; {
		size := strings.IndexFunc(line, isSeparator)
		if size < 0 {
			size = len(line)
		}
		switch {
		case size > 0:
			c := readCell(line[:size])
			c.Start, c.End = column, column+utf8.RuneCountInString(c.Text)
			cells = append(cells, c)
			column = c.End
		case line[0] == '\t':
			column += tabStop - column%tabStop
		default:
			column++
		}
		line = line[max(size, 1):]
	}
	return cells
}

// Fields splits a line at one separator, keeping the blanks. A label or a note is one cell, however many its
// words, but a label that shares the first field with a place is left out.
func Fields(line, separator string) []Cell {
	const longestMargin = 100 // a spreadsheet may save thousands of empty columns
	var cells []Cell
	blanks := 0
	for field := range strings.SplitSeq(line, separator) {
		words := Words(field)
		switch label := Label(words); {
		case len(words) == 0:
			blanks++
			if blanks <= longestMargin {
				cells = append(cells, Cell{})
			}
			continue
		case label == 0, len(cells) == 0 && !words[len(words)-1].IsOther():
			cells = append(cells, words[label:]...)
		default:
			cells = append(cells, Cell{Text: strings.TrimSpace(field), kind: other})
		}
		blanks = 0
	}
	return cells
}

// Label returns how many cells of a line stand before its first card or gap.
func Label(line []Cell) (size int) {
	for size < len(line) && line[size].IsOther() {
		size++
	}
	return size
}

// HoldsCards tells a line of the layout from a title, which may hold a word such as "as".
func HoldsCards(line []Cell) bool {
	first := Label(line)
	cards, others := Count(line[first:], Cell.IsCard), Count(line[first:], Cell.IsOther)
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
