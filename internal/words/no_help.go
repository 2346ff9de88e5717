package words

import (
	"fmt"

	"github.com/patience/patience/internal/finding"
)

// These say why some help cannot be given.
const (
	NoHintWhenWon         = "the game is already won, so there is no move to hint"
	NoHintWhenLost        = "the game is lost: no move is left to hint"
	NoKeyWithoutWin       = "no win is known from here, so there is no key"
	NoKeyToWin            = "a win is known from here, but no key to it"
	NoDecisionsWithoutKey = "no win with a key is known from here, so any move may be a decision"
)

// NoKeyWhenHidden refuses a key while cards are hidden.
func NoKeyWhenHidden(u finding.Unit) string {
	return fmt.Sprintf("this %s has no key, as its wins rest on hidden cards", unit(u))
}

// NoKeyWhenLost refuses the key to a stage that is proved lost.
func NoKeyWhenLost(u finding.Unit, redealLeft bool) string {
	if redealLeft {
		return "these cards need a redeal before they can be won, so there is no key yet"
	}
	return fmt.Sprintf("this %s cannot be won from here, so it has no key", unit(u))
}

// NoDecisionsWhenHidden refuses to play on to the next decision while cards are hidden.
func NoDecisionsWhenHidden(u finding.Unit) string {
	return fmt.Sprintf("in this %s any move may be a decision, as its wins rest on hidden cards", unit(u))
}

// NoWayBack refuses to take back a game in which no win is known.
func NoWayBack(c finding.Caveat) string {
	return Paragraph("no position in this game is known to be winnable.", Caveat(c))
}
