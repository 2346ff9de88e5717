// Package layout reads cards as people write them, and never guesses. It works in three steps.
//
//  1. JSON, HTML and every spelling of a card are rewritten as plain lines of words (spellings.go).
//  2. A game lists the readings that those lines allow: what is a title, a label, a margin or a gap.
//  3. The only legal reading is taken. Otherwise the text is refused, with two readings or with the faults of the nearest.
package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/textfile"
)

// MaxBytes is the size of the largest file that is read as a layout.
const MaxBytes = 1 << 20

// A Reading is one way to take a text: its cells, by row or by pile.
type Reading [][]Cell

// Count returns how many cells pass a test.
func (r Reading) Count(test func(Cell) bool) (n int) {
	for _, row := range r {
		n += Count(row, test)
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

// Spell writes cards as a layout does.
func Spell(cards []card.Card) string { return strings.Trim(fmt.Sprint(cards), "[]") }

// A Reader is what one game knows about its layouts.
type Reader struct {
	Game string
	// FromJSON finds the cards in a JSON value, and returns them as text.
	FromJSON func(value any) (string, error)
	// Readings lists what plain lines may mean.
	Readings func(lines []string) ([]Reading, error)
	// Check notes the faults of a reading. The cards that it returns count only if there are none.
	Check func(Reading, *Faults) [][]card.Card
	// Place names a row of a reading or, if number is not 0, that card of it.
	Place func(r Reading, row, number int) finding.Place
}

// Read returns the one legal layout that the text allows.
func (r Reader) Read(text string) ([][]card.Card, error) {
	text, err := prepare(text)
	if err != nil {
		return nil, err
	}
	// What is nearly JSON is read as text, so its syntax matters only if that fails.
	value, notJSON := decode(text)
	if err := checkKeys(text); err != nil {
		return nil, err
	}
	if named, _ := Member(value, "game").(string); named != "" && !strings.EqualFold(strings.TrimSpace(named), r.Game) {
		return nil, Refuse(Fault{Kind: finding.LayoutOfOtherGame, Text: named, Game: r.Game})
	}
	if value != nil {
		if text, err = r.FromJSON(value); err != nil {
			return nil, err
		}
	}
	cards, err := r.readText(text)
	switch {
	case err != nil && notJSON != nil:
		return nil, notJSON
	case err != nil && undecoded.MatchString(text):
		return nil, textfile.ErrEncoding
	}
	return cards, err
}

// readText pools the readings of every way to take the text's spellings.
func (r Reader) readText(text string) ([][]card.Card, error) {
	var readings []Reading
	var refusal error // that of the last way, which takes the most words for cards
	for _, plain := range respell(text, true) {
		if refusal = checkLength(plain); refusal != nil {
			break
		}
		var more []Reading
		more, refusal = r.Readings(splitLines(plain))
		readings = append(readings, more...)
	}
	cards, err := r.onlyLegal(readings)
	if err != nil {
		return nil, cmp.Or(refusal, err)
	}
	return cards, nil
}

func (r Reader) onlyLegal(readings []Reading) (legal [][]card.Card, err error) {
	var nearest *Faults
	for _, reading := range readings {
		if reading.Count(Cell.IsCard) == 0 {
			continue
		}
		found := &Faults{reading: reading, place: r.Place}
		cards := r.Check(reading, found)
		switch {
		case found.distance > 0:
			if nearest == nil || found.distance < nearest.distance {
				nearest = found
			}
		case legal == nil:
			legal = cards
		case !slices.EqualFunc(legal, cards, slices.Equal):
			row := firstDifference(legal, cards)
			return nil, Refuse(Fault{Kind: finding.LayoutTwoReadings, At: found.At(row, 0), Cards: [][]card.Card{legal[row], cards[row]}})
		}
	}
	switch {
	case legal != nil:
		return legal, nil
	case nearest == nil:
		return nil, Refuse(Fault{Kind: finding.LayoutNoCards})
	}
	return nil, Refuse(nearest.list...)
}

func firstDifference(one, other [][]card.Card) (row int) {
	for row < min(len(one), len(other))-1 && slices.Equal(one[row], other[row]) {
		row++
	}
	return row
}
