package layout

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/plaintext"
)

// Declared returns the rules and the deal number that a JSON layout names, as ours does. Either may be zero.
// It does not insist on sound JSON, since the cards are read without it.
func Declared(text string) (rules string, deal uint32, err error) {
	_, object, _ := strings.Cut(uncomment(tidy(plaintext.Clean(text))), "{")
	for pair := range strings.FieldsFuncSeq(object, func(r rune) bool { return r == ',' || r == '}' }) {
		key, value, _ := strings.Cut(pair, ":")
		key, value = strings.TrimSpace(key), strings.Trim(value, " \t\n\"'")
		if value == "" || value == "null" {
			continue
		}
		// A comment may stand on a line before the key.
		switch strings.ToLower(strings.Trim(key[strings.LastIndex(key, "\n")+1:], " \t\"'")) {
		case "rules":
			rules = value
		case "deal":
			number, err := strconv.ParseFloat(value, 64)
			if err != nil || number != math.Trunc(number) || number < 0 || number > math.MaxUint32 {
				return "", 0, fmt.Errorf(`"deal" must be a number from 1 to 4294967295, not %.20q`, value)
			}
			deal = uint32(number)
		}
	}
	return rules, deal, nil
}
