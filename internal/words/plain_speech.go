package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
)

// PlainHowToMove is what the line-by-line game says as it begins.
const PlainHowToMove = "Type a move, or help."

// What the line-by-line game says can be typed next, or has not been done.
const (
	PlainHowToOpen         = "To take one up, say open and its number."
	PlainHowToOpenOrReview = "To take one up, say open and its number, and then review or replay if you like."
	PlainHowToPlayDaily    = "To play one, say daily and its date."
	PlainRestLeftOut       = "The rest of that line was left out."
	PlainNothingChanged    = "Nothing is changed."
)

// These stand in a row for the places that show no card.
const (
	PlainPlaceToCome = "to come"
	PlainGap         = "gap"
)

// These end the status.
const (
	PlainAided    = "Aided."
	PlainNotSaved = "Not saved."
)

// PlainRow reads out a row of Gaps.
func PlainRow(number int, cards string) string { return fmt.Sprintf("Row %d: %s.", number, cards) }

// PlainLegalMoves lists what can be played.
func PlainLegalMoves(moves string) string { return fmt.Sprintf("Moves: %s.", moves) }

// PlainMoveCount says how many moves have been made.
func PlainMoveCount(moves int) string { return fmt.Sprintf("Moves: %d.", moves) }

// PlainTime reads out the clock.
func PlainTime(clock string) string { return fmt.Sprintf("Time: %s.", clock) }

// PlainFigure reads out a line of the statistics.
func PlainFigure(label, all, unaided, aided string) string {
	return fmt.Sprintf("%s: %s; unaided %s, aided %s.", label, all, unaided, aided)
}

// PlainDays lists the days of a month whose daily deals are in one state.
func PlainDays(state string, days []string) string { return Sentence(Headed(state, Commas(days))) }

// PlainOffer gives the word that takes an offer, and its label too unless that would only repeat the word.
func PlainOffer(word, label string) string {
	label = Uncapital(label)
	if strings.Contains(label, word) {
		return word
	}
	return word + " (" + label + ")"
}

// PlainTypeOneOf lists what PlainOffer has made. It gives "" for no offer.
func PlainTypeOneOf(offers []string) string {
	if len(offers) == 0 {
		return ""
	}
	return "Type " + Or(offers) + "."
}

// CardSpeller spells out the cards in a text, since screen readers skip or garble the suits' signs.
func CardSpeller() *strings.Replacer {
	var pairs []string
	for _, c := range card.Pack(card.King) {
		pairs = append(pairs, ". "+c.Symbol(), ". "+Capital(c.Name()))
		pairs = append(pairs, c.Symbol(), c.Name())
	}
	return strings.NewReplacer(pairs...)
}
