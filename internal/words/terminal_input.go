package words

import "github.com/patience/patience/card"

// What a terminal says of a press that played nothing.
const (
	InputDoubleClick = "The second half of a double click plays nothing."
	InputTooSoon     = "A press that came before you could read this was not taken."
	InputNoAnswer    = "That key is no answer, and played nothing."
	InputRankFirst   = "Give the rank first, and then the suit."
	InputUnseenDeal  = "A press that came before you could see the deal was not taken."
)

// InputFilledIn answers a player who types the last card, though it was filled in for them.
func InputFilledIn(c card.Card) string {
	return "The " + c.Symbol() + " was filled in already. Type it again to move it."
}

// InputSuitOfFilledIn answers the first key of that card, which might have been meant as a command.
func InputSuitOfFilledIn(c card.Card) string {
	return "That key was taken for " + c.Symbol() + ". Press it again if you meant its command."
}
