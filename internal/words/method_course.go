package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
)

// GapsMethodIdeas gives the rule behind each puzzle of the method's course, in the order of their numbers.
var GapsMethodIdeas = []string{
	"Follow each gap. The move that looks best by itself loses, so see what fills the gap that each move leaves.",
	"Count the runs. Begin the line that brings most cards into them.",
	"Keep gaps alive. Begin the line that leaves most gaps that a card fits.",
	"Get the next place ready. A run can grow only if the place after it can be cleared.",
	"Get the second place ready. Of two good lines, take the one that lets a run grow twice.",
	"Park a king. In the last column, no gap can die behind it.",
	"Beware of a dying gap. If its card lies just right of a king, the move leaves a gap that nothing fits.",
	"Take the longer line. When all else is equal, more moves keep more play.",
}

// CartwheelMethodIdeas gives the rule behind each puzzle of the method's course, in the order of their numbers.
var CartwheelMethodIdeas = []string{
	"Never give the Hub a reserved card. Its Spoke has no other copy.",
	"Make the Hub's pick: a spare card, or else the one most ranks above its Spoke.",
	"Play the heap's card to its Spoke before any build from the rim.",
	"When the heap's card is the Hub's pick, play it before any build from the rim.",
	"From the rim, build on a Spoke before the Hub.",
	"Count the builds in hand. With enough of them, you can spend one.",
	"Let in a card that is near its Spoke. A turn would bury it.",
	"Let in a rank that the rim lacks for the Hub.",
	"Let in a card that is soon due on the Hub.",
	"A high card waits long for its Spoke, so it is worth less on the rim.",
	"Save your builds while the pack is long. Each full ten cards in it cost a point.",
}

// MethodCourseHeading names a puzzle of the method's course.
func MethodCourseHeading(place, count int) string {
	return fmt.Sprintf("Method, %d of %d", place, count)
}

// PuzzleReserved lists the reserved cards, which are all that the method remembers.
func PuzzleReserved(reserved []card.Card) string {
	if len(reserved) == 0 {
		return "No card is reserved."
	}
	bySuit := slices.SortedFunc(slices.Values(reserved), func(a, b card.Card) int {
		return cmp.Or(cmp.Compare(a.Suit(), b.Suit()), cmp.Compare(a.Rank(), b.Rank()))
	})
	return "Reserved: " + strings.Join(Symbols(bySuit), " ") + "."
}

// PuzzleByMethod is the task of a puzzle of the method's course.
const PuzzleByMethod = "Win by the method."
