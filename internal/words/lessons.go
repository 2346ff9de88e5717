package words

import "github.com/patience/patience/card"

// The steps of the lesson in Gaps.
const (
	LessonGap          = "A gap takes the next card of the suit on its left."
	LessonGoal         = "Sort each row into one suit, rising from a 2. A gap at the start of a row is where a 2 goes."
	LessonGoalWithAces = "Sort each row into one suit, rising from its ace. A 2 goes in the gap after its own ace."
	LessonDeadGaps     = "Each move opens a new gap. Nothing follows the highest card of a suit, so a gap there is dead. Follow each gap a few moves ahead, and play the one that lasts longest."
	LessonRedeal       = "When all four gaps are dead, a redeal may give you a second chance. Ask for a hint at any time."
)

// LessonGapWith is the first step, with a card that can move.
func LessonGapWith(c card.Card) string {
	return LessonGap + " Try " + c.Symbol() + ": choose the card, or its gap."
}

// The steps of the lesson in the Cartwheel.
const (
	LessonHub    = "The Hub, in the middle, is built down in any suit, and a king follows an ace."
	LessonSpokes = "The three Spokes are built up in suit, to the king. Spades have no Spoke, so they go only to the Hub."
	LessonTurn   = "Turn the pack's cards onto the heap, and play from there too. There is only one pass."
	LessonRefill = "A card that leaves the rim is replaced at once: by the book, from the heap, or from the pack when the heap is empty."
	LessonTwins  = "Each heart, club and diamond comes twice: one for the Hub, one for its Spoke. Remember which the Hub has had!"
)

// LessonHubWith is the first step, with a card that the Hub takes.
func LessonHubWith(c card.Card) string { return LessonHub + " Try " + c.Symbol() + "." }

// GapsPuzzleIdeas says what each puzzle of the course shows, in the order of their numbers.
var GapsPuzzleIdeas = []string{
	"Wait for the higher card. Sometimes a card must stay put until the next card of its suit has come behind it.",
	"Keep a gap from behind a king. Nothing follows a king, so a king that lands just before a gap kills that gap.",
	"Save a gap for another card. If the card on a gap's left is about to move, a different card may soon need that gap.",
	"Choose a 2's row. While the first column has a gap the 2s can change rows; once it is full, each suit's row is fixed for good.",
}

// CartwheelPuzzleIdeas says what each puzzle of the course shows, in the order of their numbers.
var CartwheelPuzzleIdeas = []string{
	"Keep a Spoke's card off the Hub. Once the Hub has one copy of a club, heart or diamond, the other must go to its Spoke.",
	"Give the Hub the card that can be spared. If a card's twin lies deep in the heap, its Spoke may need this copy now.",
	"A Spoke can wait. If the Hub's other cards of a rank are buried, it needs this copy, and the Spoke can have the twin.",
}
