// Package layout reads cards as people write them. It never guesses: a game lists the readings that a text
// allows, and the only legal one is taken. Otherwise the text is refused, with two readings or the faults of the nearest.
package layout

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/textfile"
)

// MaxBytes is the size of the largest file that is read as a layout.
const MaxBytes = 1 << 20

const maxWords = 10_000

var errNoCards = errors.New("no cards were found; a card is a rank and a suit, such as 7H, 10♠ or qd")

// A Reading is one way to take a text: its cells, by row or by pile.
type Reading [][]Cell

// Count returns how many cells pass a test.
func (r Reading) Count(test func(Cell) bool) (n int) {
	for _, row := range r {
		for _, c := range row {
			if test(c) {
				n++
			}
		}
	}
	return n
}

// Cards gives card.None for every cell that is not a card.
func (r Reading) Cards() [][]card.Card {
	cards := make([][]card.Card, len(r))
	for i, row := range r {
		for _, c := range row {
			cards[i] = append(cards[i], c.Card)
		}
	}
	return cards
}

// A Reader is what one game knows about its layouts.
type Reader struct {
	Game     string
	FromText func(text string) ([]Reading, error)
	FromJSON func(value any) ([]Reading, error)
	Check    func(Reading, *Faults) [][]card.Card // its result counts only if it finds no fault
	Row      func(index int) string               // names a row of that result
	Advice   string                               // how to settle which of two readings is meant
}

// Read returns the one legal layout that the text allows.
func (r Reader) Read(text string) (cards [][]card.Card, err error) {
	if text, err = prepare(text); err != nil {
		return nil, err
	}
	var readings []Reading
	value, notJSON := decode(text)
	switch named, _ := Member(value, "game").(string); {
	case named != "" && !strings.EqualFold(strings.TrimSpace(named), r.Game):
		return nil, fmt.Errorf("this is a layout for %.20q, not for %s", named, r.Game)
	case value != nil:
		readings, err = r.FromJSON(value)
	default:
		readings, err = r.FromText(text) // which also reads lists that are nearly JSON
	}
	if err == nil {
		cards, err = r.choose(readings)
	}
	switch {
	case err != nil && notJSON != nil:
		return nil, notJSON
	case err != nil && undecoded(text):
		return nil, textfile.ErrEncoding
	}
	return cards, err
}

func (r Reader) choose(readings []Reading) (legal [][]card.Card, err error) {
	var nearest *Faults
	for _, reading := range readings {
		if reading.Count(Cell.IsCard) == 0 {
			continue
		}
		found := new(Faults)
		switch cards := r.Check(reading, found); {
		case found.count > 0:
			if nearest == nil || found.count < nearest.count {
				nearest = found
			}
		case legal == nil:
			legal = cards
		case !slices.EqualFunc(legal, cards, slices.Equal):
			return nil, r.twoWays(legal, cards)
		}
	}
	switch {
	case legal != nil:
		return legal, nil
	case nearest == nil:
		return nil, errNoCards
	}
	return nil, nearest.err()
}

func (r Reader) twoWays(one, other [][]card.Card) error {
	row := 0
	for row < min(len(one), len(other))-1 && slices.Equal(one[row], other[row]) {
		row++
	}
	return fmt.Errorf("this can be read in two ways: %s is %q or %q; %s", r.Row(row), Spell(one[row]), Spell(other[row]), r.Advice)
}

// Spell writes cards as a layout does.
func Spell(cards []card.Card) string { return strings.Trim(fmt.Sprint(cards), "[]") }

// prepare gives clean text that is worth reading.
func prepare(text string) (string, error) {
	if len(text) > 3*MaxBytes { // decoding may have made one byte into three
		return "", &textfile.TooLargeError{Limit: MaxBytes}
	}
	text = tidy(textfile.Clean(text))
	switch {
	case strings.TrimSpace(text) == "":
		return "", errors.New("there is no layout: the input is empty")
	case strings.HasPrefix(text, "PK\x03\x04"), strings.Contains(text, "\x00"):
		return "", textfile.ErrEncoding
	case namesInWords(text):
		text = Abbreviate(text)
	}
	found := 0
	for range strings.FieldsFuncSeq(uncomment(text), func(r rune) bool { return parts(r) || strings.ContainsRune("\n/[]\"'`{}", r) }) {
		if found++; found > maxWords {
			return "", errors.New("this is too long to be one layout: the limit is 10,000 words, apart from comments")
		}
	}
	return text, nil
}

// undecoded is true where a byte that was lost in decoding stood for a suit or a separator, not in a title or for a gap.
func undecoded(text string) bool {
	for _, line := range Lines(text) {
		for _, c := range Words(line) {
			rank, _, lost := strings.Cut(strings.TrimLeft(c.Text, "\uFFFD"), "\uFFFD")
			if lost && (readCell(rank).IsCard() || readCell(rank+"♠").IsCard()) {
				return true
			}
		}
	}
	return false
}
