package card

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "CHSD"
	noCard      = "--"
)

// String returns the spelling that records and JSON use: "TH", or "--" for None.
func (c Card) String() string {
	if !c.Valid() {
		return noCard
	}
	return string([]byte{rankLetters[c.Rank()-1], suitLetters[c.Suit()]})
}

// Symbol returns the card as a player sees it: "10♥", or "--" for None.
func (c Card) Symbol() string {
	if !c.Valid() {
		return noCard
	}
	return c.Rank().Symbol() + c.Suit().Symbol()
}

// Name returns the card as it is spoken: "10 of hearts", or "no card" for None.
func (c Card) Name() string {
	if !c.Valid() {
		return "no card"
	}
	return c.Rank().String() + " of " + c.Suit().String()
}

// Parse reads a rank followed by a suit, or "--" for None. Letters may be in
// either case, a ten may be T, X or 10, and a suit may be a letter or a sign.
func Parse(text string) (Card, error) {
	if text == noCard {
		return None, nil
	}
	// Phones follow a suit sign with a variation selector.
	bare := strings.TrimRight(text, "\uFE0E\uFE0F")
	sign, size := utf8.DecodeLastRuneInString(bare)
	suit, suitOK := parseSuit(sign)
	rank, rankOK := parseRank(bare[:len(bare)-size])
	if !suitOK || !rankOK {
		return None, fmt.Errorf("%.20q is not a card", text)
	}
	return New(rank, suit), nil
}

func parseSuit(sign rune) (Suit, bool) {
	switch sign {
	case 'C', 'c', '♣', '♧':
		return Clubs, true
	case 'H', 'h', '♥', '♡', '❤':
		return Hearts, true
	case 'S', 's', '♠', '♤':
		return Spades, true
	case 'D', 'd', '♦', '♢':
		return Diamonds, true
	}
	return 0, false
}

func parseRank(text string) (Rank, bool) {
	if text == "10" || text == "X" || text == "x" {
		return 10, true
	}
	if len(text) != 1 {
		return 0, false
	}
	index := strings.IndexRune(rankLetters, unicode.ToUpper(rune(text[0])))
	return Rank(index + 1), index >= 0
}

// MarshalText spells the card as String does.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the card as Parse does.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}
