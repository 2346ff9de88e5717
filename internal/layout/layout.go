// Package layout reads cards as people write them. It never guesses: what it
// cannot read in just one way it refuses, with every fault and its place.
package layout

import (
	"errors"
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/plaintext"
)

// MaxBytes is the size of the largest file that is read as a layout.
const MaxBytes = 1 << 20

const (
	maxWords        = 10_000
	maxFaults       = 120 // more than a layout has places
	maxMissingNamed = 8   // beyond this, missing cards share one clause
)

var errNoCards = errors.New("no cards were found; a card is a rank and a suit, such as 7H, 10♠ or qd")

// prepare gives clean text that is worth reading.
func prepare(text string) (string, error) {
	if len(text) > 3*MaxBytes { // decoding may have made one byte into three
		return "", &plaintext.TooLargeError{Limit: MaxBytes}
	}
	text = plaintext.Clean(text)
	switch {
	case strings.TrimSpace(text) == "":
		return "", errors.New("there is no layout: the input is empty")
	case strings.HasPrefix(text, "PK\x03\x04"), strings.Contains(text, "\x00"):
		return "", errors.New("this is not a text file; save the layout as plain text or CSV")
	}
	if text = tidy(text); namesInWords(text) {
		text = Abbreviate(text)
	}
	found := 0
	for range strings.FieldsFuncSeq(uncomment(text), func(r rune) bool { return parts(r) || strings.ContainsRune("\n/[]\"'`{}*", r) }) {
		if found++; found > maxWords {
			return "", errors.New("this is too long to be one layout: the limit is 10,000 words, apart from comments")
		}
	}
	return text, nil
}

// faults gathers all that is wrong with a layout.
type faults []string

func (f *faults) add(format string, values ...any) {
	if len(*f) < maxFaults {
		*f = append(*f, fmt.Sprintf(format, values...))
	} else if len(*f) == maxFaults {
		*f = append(*f, "and more")
	}
}

func (f *faults) addMissing(missing []string) {
	if len(missing) > maxMissingNamed {
		f.add("%d cards are missing: %s", len(missing), strings.Join(missing, ", "))
		return
	}
	for _, name := range missing {
		f.add("%s is missing", name)
	}
}

// addSpelling notes a cell that is not a card as the rest of the layout writes them.
func (f *faults) addSpelling(place string, c cell, suitFirst bool) {
	switch {
	case c.kind == other:
		f.add("%s: %.20q is not a card", place, c.text)
	case c.kind == playing && c.suitFirst && !suitFirst:
		f.add("%s: %q has its suit first, unlike the other cards", place, c.text)
	case c.kind == playing && !c.suitFirst && suitFirst:
		f.add("%s: %q has its rank first, unlike the other cards", place, c.text)
	}
}

func (f *faults) err() error {
	if len(*f) == 0 {
		return nil
	}
	return errors.New(strings.Join(*f, "; "))
}

// mostlySuitFirst reports which way round a layout writes its cards.
func mostlySuitFirst(rows [][]cell) bool {
	return 2*count(rows, func(c cell) bool { return c.suitFirst }) > count(rows, cell.isCard)
}

func count(rows [][]cell, test func(cell) bool) int {
	n := 0
	for _, row := range rows {
		for _, c := range row {
			if test(c) {
				n++
			}
		}
	}
	return n
}

func cardsOf(rows [][]cell) [][]card.Card {
	cards := make([][]card.Card, len(rows))
	for i, row := range rows {
		for _, c := range row {
			cards[i] = append(cards[i], c.card)
		}
	}
	return cards
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
