package layout

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
)

// Abbreviate puts text in lower case, and gives each card that is named in words, such
// as "ten of hearts", its short spelling. Spaces make up the length, so columns stay aligned.
func Abbreviate(text string) string {
	numbers := map[card.Rank]string{2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten"}
	var pairs []string
	for _, c := range card.Pack(card.King) {
		for _, rank := range []string{c.Rank().String(), c.Rank().Symbol(), numbers[c.Rank()]} {
			if name := strings.ToLower(rank) + " of " + c.Suit().String(); rank != "" {
				short := fmt.Sprintf("%-*v", len(name), c)
				pairs = append(pairs, name+".", short+" ", name, short)
			}
		}
	}
	return strings.NewReplacer(pairs...).Replace(strings.ToLower(text))
}

// namesInWords tells a layout that spells its cards out from one whose title merely names a card.
func namesInWords(text string) bool {
	const fewestCards = 12
	return strings.Count(strings.ToLower(text), " of ") >= fewestCards
}
