package words

import (
	"fmt"

	"github.com/patience/patience/card"
)

// LessonText is one step of a lesson.
type LessonText struct{ Title, Text string }

// These are steps of the lesson in Gaps.
var (
	LessonTwos      = LessonText{"Twos", "A gap at the start of a row takes any 2."}
	LessonRedeal    = LessonText{"The redeal", "No card can move. A redeal keeps your runs, and lays out the other cards afresh."}
	LessonDecisions = LessonText{"Decisions", "A choice that could lose the game is a decision. Hint tells you when you face one."}
	LessonKey       = LessonText{"The key", "In a full deal you can ask for the key: the few rules that win it."}
)

// LessonGap explains the move of a card that follows another.
func LessonGap(c card.Card) LessonText {
	lower := nextLower(c)
	return LessonText{"Fill a gap", "A gap takes the next card of the suit on its left, so " + c.Symbol() + " goes after " + lower.Symbol() + "."}
}

// LessonRuns gives the goal of a game with few ranks.
func LessonRuns(highest card.Rank) LessonText {
	return LessonText{"Runs", "A row that rises in suit from a 2 is a run. Make four runs from 2 to " + highest.Symbol() + ", and you win."}
}

// LessonDeadGaps explains a gap behind the highest card.
func LessonDeadGaps(highest card.Rank) LessonText {
	return LessonText{"Dead gaps", "Nothing follows the highest rank, so a gap after it is dead. Here that is " + highest.Symbol() + "; in a full deal, a king."}
}

// LessonLookAhead says what the gap that a card leaves will take.
func LessonLookAhead(c card.Card, opens string) LessonText {
	return LessonText{"Look ahead", "Each move opens a new gap. Moving " + c.Symbol() + " will open one for " + opens + "."}
}

// These are steps of the lesson in the Cartwheel.
var (
	LessonHub       = LessonText{"The Hub", "The middle pile is built down in any suit, from the ring of cards called the rim."}
	LessonSpokes    = LessonText{"The Spokes", "The three piles round the Hub are built up in suit, to the king."}
	LessonHeap      = LessonText{"The heap", "You may turn the pack's cards onto the heap, once through, and play its top card."}
	LessonWheelGoal = LessonText{"The goal", "Build every card to win. The Hub goes round five times: a king follows each ace."}
	LessonSpades    = LessonText{"Spades", "Spades have no Spoke, so they are always safe on the Hub."}
	LessonRefill    = LessonText{"The rim", "While there are cards to spare, the rim is refilled: from the heap first, and then the pack."}
	LessonLedger    = LessonText{"Memory", "Remember which twins the Hub has had. The ledger, a setting, can list them for you."}
)

// LessonTwins speaks of a card that fits both piles, and whose other copy is on the Hub.
func LessonTwins(c card.Card) LessonText {
	return LessonText{"Twins", "Each heart, club and diamond has a twin. The Hub has had one " + c.Symbol() + ", so the Spoke must have this one."}
}

// LessonBothTwins says why the game can no longer be won.
func LessonBothTwins(c card.Card) LessonText {
	return LessonText{"One too many", "The Hub now has both copies of " + c.Symbol() + ", so its Spoke can never be finished. Go back and try again."}
}

// These are steps of either lesson.
var (
	LessonUndo = LessonText{"Try things", "Any legal move will do, and Undo takes it back."}
	LessonLost = LessonText{EndNoMoves, "That happens to everyone. Go back, and follow the arrow."}
)

// LessonCardsLeft is the step for when everything has been explained.
func LessonCardsLeft(cards int) LessonText {
	return LessonText{"Keep going", fmt.Sprintf("%s to go.", Count(cards, "card"))}
}

// These belong to the lesson as a whole.
const (
	TitleLesson       = "lesson"
	TitleSmallGame    = "a small game to learn on"
	LabelLesson       = "Teach me"
	LabelLessonSkip   = "Skip the lesson"
	LabelLessonFinish = "Play the rest for me"
	LabelEasyDeal     = "Play a full deal"
	LabelPlay         = "Play"

	LessonWon        = "Now try a full deal. Hints are always there; a game won with them counts as aided."
	LessonTurn       = "Turn a card."
	LessonHint       = "In a full deal, Hint gives a move and its reason."
	LessonNoSuchHelp = "That help is for full deals, where it shows how a game can be won or where it was lost."
	LessonEasyDeal   = "This deal was chosen to forgive mistakes. Ask for a hint whenever you like."
	// LessonEasyDealRedeals follows that, since few win without one unless they follow the hints.
	LessonEasyDealRedeals = "On your own, expect to need a redeal."
)

// LessonPlay names the card that a step advises.
func LessonPlay(c card.Card) string { return "Play " + c.Symbol() + "." }

// LessonTry spells out that move, for a player who cannot see its arrow.
func LessonTry(move string) string { return "Try this: " + move + "." }
