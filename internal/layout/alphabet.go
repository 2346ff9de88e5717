package layout

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/patience/patience/card"
)

// The short ways to write each rank and suit, in lower case. Programs print the ace and the court cards as numbers, and a ten as 0.
var (
	shortRanks = []string{1: "a 1", "2", "3", "4", "5", "6", "7", "8", "9", "t 10 x 0", "j 11", "q 12", "k 13"}
	shortSuits = []string{card.Clubs: "c ♣ ♧", card.Hearts: "h ♥ ♡ ❤", card.Spades: "s ♠ ♤", card.Diamonds: "d ♦ ♢"}
)

// The long ways, each with its letter.
var longNames = map[string]string{
	"ace": "A", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8", "nine": "9", "ten": "T",
	"jack": "J", "queen": "Q", "king": "K", "clubs": "C", "hearts": "H", "spades": "S", "diamonds": "D",
}

// A gap is one of these words, or is made of these signs. The last sign is what decoding leaves of a Windows-1252 dash.
var gapWords = []string{"gap", "absent", "empty", "blank", "none", "null", "xx"}

const gapSigns = "-._·…□\uFFFD"

// cardCells holds every short way to write a card, with its rank first or its suit first.
var cardCells = func() map[string]Cell {
	cells := map[string]Cell{}
	for _, c := range card.Pack(card.King) {
		for _, rank := range strings.Fields(shortRanks[c.Rank()]) {
			for _, suit := range strings.Fields(shortSuits[c.Suit()]) {
				cells[rank+suit] = Cell{Card: c, kind: playing}
				if rank != "1" && rank != "0" { // "C1" is a column
					cells[suit+rank] = Cell{Card: c, kind: playing, suitFirst: true}
				}
			}
		}
	}
	return cells
}()

// abbreviate returns the letter for the name of a rank or a suit, and any other word as it is.
func abbreviate(name string) string {
	if letter, found := longNames[strings.ToLower(name)]; found {
		return letter
	}
	return name
}

// compile makes a pattern that ignores letter case, in which RANK, SUIT and SIGN stand for
// their short spellings, and NAME for any long one.
func compile(pattern string) *regexp.Regexp {
	const sign = `[♣♧♥♡❤♠♤♦♢]\x{FE0F}?`
	names := strings.Join(slices.Sorted(maps.Keys(longNames)), "|")
	alphabet := strings.NewReplacer("NAME", names, "RANK", `1[0-3]|[0-9atxjqk]`, "SUIT", `[chsd]|`+sign, "SIGN", sign)
	return regexp.MustCompile("(?i)" + alphabet.Replace(pattern))
}
