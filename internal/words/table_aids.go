package words

import (
	"cmp"
	"fmt"

	"github.com/patience/patience/card"
)

// AboutHelp tells a player what the help does, and what it costs.
const AboutHelp = "A hint comes from a coach that sees only what you have seen. The lamp says whether the game can still be won, " +
	"and the review finds the move that lost it; each says so when it looks at hidden cards. " +
	"A game with any help, or an undo past a card that was hidden, is counted as aided."

// These are said of the aids.
const (
	AidNotInThisGame = "this game has no ledger or warning"
	AidLampLooking   = "looking"
)

// AidUnknown refuses the name of an aid.
func AidUnknown(name string) string { return fmt.Sprintf("no aid is called %.20q", name) }

// AidSwitched says that an aid has been turned on or off.
func AidSwitched(name string, on bool) string {
	if on {
		return "The " + name + " is on, which counts as help."
	}
	return "The " + name + " is off."
}

// AidLedger reads out what the Hub has taken.
func AidLedger(taken []card.Card) string {
	if len(taken) == 0 {
		return "The Hub has taken no heart, club or diamond."
	}
	names := make([]string, len(taken))
	for i, c := range taken {
		names[i] = c.Name()
	}
	return "The Hub has taken " + Commas(names) + "."
}

// ReadOutCounter reads out a figure beside the table. One that has no most has 0 for it.
func ReadOutCounter(label string, value, most int) string {
	if most > 0 {
		return fmt.Sprintf("%s: %d of %d.", label, value, most)
	}
	return fmt.Sprintf("%s: %d.", label, value)
}

// ReadOutCard says what a place shows and, if it takes anything, what.
func ReadOutCard(place string, c card.Card, wants string) string {
	if wants == "" {
		return Sentence(place + " has " + c.Name())
	}
	return Sentence(place + " has " + c.Name() + " and takes " + wants)
}

// ReadOutGap says what a gap takes.
func ReadOutGap(place, wants string) string {
	return Sentence("the gap at " + place + " takes " + cmp.Or(wants, "nothing"))
}

// ReadOutFaceDown says how many cards lie at a place that shows none.
func ReadOutFaceDown(place string, cards int) string {
	if cards == 0 {
		return Sentence(place + " is empty")
	}
	return Sentence(place + " has " + Count(cards, "card"))
}
