package words

import (
	"fmt"

	"github.com/patience/patience/card"
)

// These label the actions of entering and correcting real cards.
const (
	LabelGap       = "Gap"
	LabelAGap      = "A gap"
	LabelNoMore    = "No more"
	LabelEmpty     = "Empty"
	LabelNewGame   = "A new game"
	LabelMidGame   = "In mid-game"
	LabelErase     = "Erase"
	LabelStartOver = "Start over"
	LabelCancel    = "Cancel"
	LabelCorrectIt = "Correct it"

	LabelPasteRedeal = "The cards of the redeal, with or without the runs"
	LabelPasteLayout = "The next cards, or the whole layout"
)

// LabelOtherCopy offers the twin of a card, by where it was entered.
func LabelOtherCopy(c card.Card, place string) string { return "The " + c.Symbol() + " at " + place }

// LabelCorrectEarlier offers to correct a card that an earlier move showed.
func LabelCorrectEarlier(c card.Card) string { return "Correct an earlier " + c.Symbol() }

// These are said while real cards are entered.
const (
	EntryRedealHeading     = "Redeal"
	EntryCorrectionHeading = "Correction"
	EntryWhichTurned       = "Which card did you turn?"
	EntryWhichWrong        = "Which card was entered wrongly?"
	EntryGoesOn            = "The cards that you entered before are kept."
	EntryErased            = "Erased."
	EntryAllErased         = "All the cards are erased."
	EntryInThePiles        = "in the piles at the start"
)

// These clauses refuse what was entered.
const (
	EntryNotAsking       = "no card is being asked for"
	EntryFinishFirst     = "enter the rest of the cards first"
	EntryNoRim           = "no rim is being entered"
	EntryNoCard          = "say which card, as in 7H"
	EntryOneCard         = "give one card for the wrong one"
	EntryWrongThenRight  = "say the wrong card and then the right one, as in correct 9H 8H"
	EntryWouldShift      = "that would move the cards after it, so erase back to it instead"
	EntryCorrectTheGap   = "to move a gap, correct the gap, and say which card is really there"
	EntryNotCorrectable  = "only the cards of your own game with real cards can be corrected"
	EntryNoneOfThemTaken = "none of these was taken"
	EntryTapACard        = "choose a card that has been entered to correct it, or name the card that is asked for"
)

// CardOrGap names what lies at a place of a grid.
func CardOrGap(c card.Card) string {
	if c == card.None {
		return "a gap"
	}
	return c.Symbol()
}

// EntryWhichAt asks for the card at a place.
func EntryWhichAt(place string) string { return "Which card is at " + place + "?" }

// EntryWhichOfPile asks for a card of a pile.
func EntryWhichOfPile(slot string) string { return "Which is " + slot + "?" }

// EntryWhichFromPack asks for the card that has filled a place on the rim.
func EntryWhichFromPack(place string) string {
	return "Which card came from the pack to " + place + "?"
}

// EntryWhichInstead asks for the right card, in a list that is still being entered.
func EntryWhichInstead(wrong card.Card, place string) string {
	return fmt.Sprintf("You entered %s at %s. Which card is it really?", CardOrGap(wrong), place)
}

// EntryWhichReally asks for the right card, in a game that has gone on since.
func EntryWhichReally(wrong card.Card, where string) string {
	return fmt.Sprintf("You entered %s %s. Which card was it really?", CardOrGap(wrong), where)
}

// EntryWhichTime asks which copy of a card was wrong.
func EntryWhichTime(c card.Card) string { return "Which time was " + CardOrGap(c) + " wrong?" }

// EntryAt says where a card lies in a list that is still being entered.
func EntryAt(place string) string { return "at " + place }

// EntryAtStart says where a card of the layout was entered.
func EntryAtStart(place string) string { return "at " + place + " at the start" }

// EntryAfterMove says where a card that a move showed was entered.
func EntryAfterMove(place string, move int) string {
	return fmt.Sprintf("at %s after move %d", place, move)
}

// EntryAsTurned says when a card of the pack was entered.
func EntryAsTurned(move int) string { return fmt.Sprintf("as the card turned at move %d", move) }

// EntryCorrected says what a correction has changed.
func EntryCorrected(right, wrong card.Card, where string) string {
	return fmt.Sprintf("Corrected: %s, not %s, %s.", CardOrGap(right), CardOrGap(wrong), where)
}

// EntrySwapped says where the wrong card has gone, when two had been confused.
func EntrySwapped(wrong card.Card, where string) string {
	return fmt.Sprintf("That puts %s %s.", CardOrGap(wrong), where)
}

// EntryFilledIn says that the last card was not asked for.
func EntryFilledIn(c card.Card, place string) string {
	return "The last card could only be " + c.Symbol() + ", at " + place + "."
}

// EntryNoRoom refuses a card after the last.
func EntryNoRoom(c card.Card) string {
	return "every place has its card, so there is no room for " + c.Symbol()
}

// EntryRowCutShort refuses a line that does not end its row.
func EntryRowCutShort(line int, place string) string {
	return fmt.Sprintf("line %d stops before %s, in the middle of a row", line, place)
}

// EntryLastMissing refuses a list that lacks one card.
func EntryLastMissing(c card.Card) string {
	return CardOrGap(c) + " is missing from these; write every place, the last too"
}

// EntryNotInList refuses to correct a card that the present list lacks.
func EntryNotInList(c card.Card) string {
	return CardOrGap(c) + " is not among the cards that are being entered"
}

// EntryNeverEntered refuses to correct a card that the game lacks.
func EntryNeverEntered(c card.Card) string { return CardOrGap(c) + " has not been entered" }

// These are for a card that was skipped, or a turn that was forgotten.
const (
	LabelSkipped        = "Insert a card"
	LabelForgottenTurn  = "A forgotten turn"
	EntryWhichForgotten = "Which card did you turn, and not enter?"
	EntryInsertWhere    = "first choose the card that lies where the skipped one belongs"
)

// EntryWhichSkipped asks for the card that belongs before another.
func EntryWhichSkipped(next card.Card, where string) string {
	return fmt.Sprintf("Which card did you skip? It goes %s, and %s and the rest move on one place.", where, CardOrGap(next))
}

// EntryInserted says that a skipped card has been put in.
func EntryInserted(c card.Card, where string) string {
	return fmt.Sprintf("Inserted: %s %s.", CardOrGap(c), where)
}

// EntryNotLater refuses to insert a card that was entered in its turn.
func EntryNotLater(c card.Card) string {
	return CardOrGap(c) + " does not come after that place, so it was not skipped there"
}

// EntryWhichTurnedNext asks where a forgotten turn belongs.
func EntryWhichTurnedNext(forgotten card.Card) string {
	return "Which card did you turn next, after " + forgotten.Symbol() + "? If none, cancel and turn it now."
}

// EntryTurnInserted says that a forgotten turn has been put in.
func EntryTurnInserted(forgotten, next card.Card) string {
	return "Inserted: " + forgotten.Symbol() + " was turned just before " + next.Symbol() + "."
}

// EntryNeverTurned refuses a card that did not come by a turn.
func EntryNeverTurned(c card.Card) string { return CardOrGap(c) + " has not been turned" }

// EntryConfirmStartOver asks before many cards are erased.
func EntryConfirmStartOver(cards int) string { return fmt.Sprintf("Erase all %d cards?", cards) }
