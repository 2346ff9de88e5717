package layout

import (
	"slices"
	"strings"
	"unicode"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/plaintext"
)

const emojiSelector = "\uFE0F"

// tidy takes out a terminal's colours, and gives each look-alike character its plain form.
func tidy(text string) string {
	var plain strings.Builder
	for _, r := range plaintext.Uncolour(text) {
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

// uncomment drops what follows a # that is not part of a number, as in "#1".
func uncomment(text string) string {
	var uncommented strings.Builder
	for line := range strings.Lines(text) {
		if before, after, found := strings.Cut(line, "#"); found && strings.IndexFunc(after, unicode.IsDigit) != 0 {
			line = before + "\n"
		}
		uncommented.WriteString(line)
	}
	return uncommented.String()
}

// splitLines returns what may be rows, without comments, and with quotes and brackets blanked out in place.
func splitLines(text string) (lines []string) {
	for line := range strings.FieldsFuncSeq(unbracket(uncomment(text)), func(r rune) bool { return r == '\n' || r == '/' }) {
		if strings.TrimFunc(line, parts) != "" {
			lines = append(lines, joinSuits(line))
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
		case '"', '\'', '`', '{', '}', '*':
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
	if !slices.ContainsFunc(words(strings.ReplaceAll(string(list), "\n", " ")), cell.isCard) {
		return // a label, such as [1]
	}
	for i, r := range list {
		if r == '\n' {
			list[i] = ' '
		}
	}
	list[0], list[len(list)-1] = '\n', '\n'
}

// joinSuits makes one word of "10 ♥".
func joinSuits(line string) string {
	const mostWords = 400 // more than any layout has; each join copies the line
	cells := words(line)
	for i := 1; i < min(len(cells), mostWords); i++ {
		if rank, suit := cells[i-1], cells[i]; rank.isOther() && suit.isOther() && suit.text[0] > unicode.MaxASCII {
			if readCell(rank.text + suit.text).isCard() {
				line = strings.Replace(line, rank.text+" "+suit.text, rank.text+suit.text+" ", 1)
			}
		}
	}
	return line
}
