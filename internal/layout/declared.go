package layout

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/textfile"
)

// Declaration is what a JSON layout says beside its cards, as ours does. Any of it may be missing.
type Declaration struct {
	Rules       string
	Deal        uint32
	RedealsLeft *int
}

// Declared returns the declaration of a layout. Titles declare nothing.
func Declared(text string) (d Declaration, err error) {
	text = tidy(textfile.Clean(text))
	object, _ := decode(text)
	if _, inside, found := strings.Cut(uncomment(text), "{"); found && object == nil {
		object = pairs(inside)
	}
	if rules := Member(object, "rules"); rules != nil && rules != "null" {
		d.Rules = strings.TrimSpace(fmt.Sprint(rules))
	}
	deal, err := wholeNumber(object, "deal", math.MaxUint32)
	if err != nil {
		return d, err
	}
	left, err := wholeNumber(object, "redeals_left", math.MaxInt32)
	if d.Deal = uint32(max(deal, 0)); left >= 0 {
		d.RedealsLeft = new(int(left))
	}
	return d, err
}

// pairs reads an object as Python or JavaScript writes it. Its cards are read, so its rules must not be passed over.
func pairs(inside string) map[string]any {
	object := map[string]any{}
	for pair := range strings.FieldsFuncSeq(inside, func(r rune) bool { return strings.ContainsRune(",}", r) }) {
		key, value, _ := strings.Cut(pair, ":")
		key = key[strings.LastIndex(key, "\n")+1:] // a comment may stand on the line before
		object[strings.Trim(key, " \t\"'")] = strings.Trim(value, " \t\n\"'")
	}
	return object
}

// wholeNumber gives -1 for a key that is missing or empty.
func wholeNumber(object any, key string, most float64) (float64, error) {
	text := strings.TrimSpace(fmt.Sprint(Member(object, key)))
	if text == "<nil>" || text == "" || text == "null" || text == "None" {
		return -1, nil
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || number != math.Trunc(number) || number < 0 || number > most {
		return -1, fmt.Errorf("%q must be a whole number up to %.0f, not %.20q", key, most, text)
	}
	return number, nil
}
