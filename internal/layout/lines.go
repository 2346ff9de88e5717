package layout

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/patience/patience/card"
)

// EmojiSelector follows a suit sign that was typed on a phone.
const EmojiSelector = "\uFE0F"

// tidy takes out a terminal's colours, and gives each look-alike character its plain form.
func tidy(text string) string {
	var plain strings.Builder
	for _, r := range ansi.Strip(text) {
		switch {
		case '！' <= r && r <= '～':
			r -= '！' - '!'
		case r == '−', unicode.Is(unicode.Pd, r):
			r = '-'
		case r == '“', r == '”', r == '„':
			r = '"'
		case r == '‘', r == '’':
			r = '\''
		case r == '│', r == '┃', r == '║', r == '¦':
			r = '|'
		case r == '\uFE0E':
			r = '\uFE0F'
		case unicode.IsSpace(r) && r != '\n' && r != '\t':
			r = ' '
		}
		if c := pictured(r); c != card.None {
			plain.WriteString(c.String())
		} else {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// pictured reads Unicode's playing cards, which have a knight between the jack and the queen.
func pictured(r rune) card.Card {
	const first, last, knight = '🂡', '🃞', 12
	rank := card.Rank(r & 0xF)
	if r < first || r > last || rank == 0 || rank == knight || rank > card.King+1 {
		return card.None
	}
	if rank > knight {
		rank--
	}
	return card.New(rank, [...]card.Suit{card.Spades, card.Hearts, card.Diamonds, card.Clubs}[(r-first)>>4])
}

// uncomment drops what follows a #, unless that is part of a number, as in "#1", or heads a column.
func uncomment(text string) string {
	var uncommented strings.Builder
	for line := range strings.Lines(text) {
		before, after, found := strings.Cut(line, "#")
		if found && strings.IndexFunc(after, unicode.IsDigit) != 0 && strings.IndexAny(strings.TrimLeft(after, " "), ",;|") != 0 {
			line = before + "\n"
		}
		uncommented.WriteString(line)
	}
	return uncommented.String()
}

// A slash parts two rows, except in a spreadsheet's word for nothing.
var slashes = strings.NewReplacer("N/A", "-- ", "n/a", "-- ", "/", "\n")

// Lines returns what may be rows, without comments, and with quotes, brackets and emphasis blanked out in place.
// An empty line gives "", once.
func Lines(text string) (lines []string) {
	for line := range strings.SplitSeq(slashes.Replace(unbracket(uncomment(text))), "\n") {
		if strings.TrimFunc(line, parts) != "" {
			lines = append(lines, joinSuits(unstar(line)))
		} else if len(lines) > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, "")
		}
	}
	return lines
}

// unbracket puts each list on a line of its own, however it was wrapped.
// Where every card has its own brackets, an empty pair is a gap.
func unbracket(text string) string {
	const mostLists = 12
	boxed := strings.Count(text, "[") > mostLists
	runes := []rune(text)
	opened := -1
	for i, r := range runes {
		switch r {
		case '"', '\'', '`', '{', '}':
			runes[i] = ' '
		case '[':
			runes[i], opened = ' ', i
		case ']':
			runes[i] = ' '
			if opened >= 0 && boxed {
				if strings.TrimSpace(string(runes[opened:i])) == "" {
					runes[opened+1] = '-'
				}
			} else if opened >= 0 {
				isolate(runes[opened : i+1])
			}
			opened = -1
		}
	}
	return string(runes)
}

func isolate(list []rune) {
	if !slices.ContainsFunc(Words(strings.ReplaceAll(string(list), "\n", " ")), Cell.IsCard) {
		return // a label, such as [1]
	}
	for i, r := range list {
		if r == '\n' {
			list[i] = ' '
		}
	}
	list[0], list[len(list)-1] = '\n', '\n'
}

// unstar blanks out the stars around a word. Stars alone may be a bullet or a gap.
func unstar(line string) string {
	var plain strings.Builder
	for line != "" {
		end := strings.IndexFunc(line, parts) + 1
		if end == 0 {
			end = len(line)
		}
		word := line[:end]
		if strings.Trim(strings.TrimFunc(word, parts), "*") != "" {
			word = strings.ReplaceAll(word, "*", " ")
		}
		plain.WriteString(word)
		line = line[end:]
	}
	return plain.String()
}

// joinSuits makes one word of "10 ♥", and keeps the line's length.
func joinSuits(line string) string {
	const mostWords = 400 // more than any layout has; each join copies the line
	cells := Words(line)
	for i := 1; i < min(len(cells), mostWords); i++ {
		rank, suit := cells[i-1], cells[i]
		if rank.IsOther() && suit.IsOther() && suit.Text[0] > unicode.MaxASCII && readCell(rank.Text+suit.Text).IsCard() {
			space := strings.Repeat(" ", suit.Start-rank.End)
			line = strings.Replace(line, rank.Text+space+suit.Text, rank.Text+suit.Text+space, 1)
		}
	}
	return line
}
