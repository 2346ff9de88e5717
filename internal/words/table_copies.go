package words

import (
	"fmt"

	"github.com/patience/patience/card"
)

// These say what becomes of the place that one of two copies leaves.
const (
	EntryLeavesForPack   = "lets in a card from the pack"
	EntryLeavesForHeap   = "lets in the top card of the heap"
	EntryLeavesUncovered = "uncovers the card beneath"
	EntryLeavesEmpty     = "leaves it empty"
)

// EntryTwinsAlike says that two copies on the rim have the same effect.
func EntryTwinsAlike(c card.Card) string { return "Either " + c.Symbol() + " has the same effect." }

// EntryTwinsDiffer says what the move of each copy does.
func EntryTwinsDiffer(c card.Card, firstPlace, first, secondPlace, second string) string {
	return fmt.Sprintf("Taking %s from %s %s; from %s, it %s.", c.Symbol(), firstPlace, first, secondPlace, second)
}

// EntryCopiesNow says where the two copies of a card that were entered now lie.
func EntryCopiesNow(first, second string) string {
	if first == second {
		return "Both are now " + first + "."
	}
	return "The first is now " + first + ", and the second is " + second + "."
}

// EntryOn says that a card has been built on a pile.
func EntryOn(pile string) string { return "on " + pile }

// EntryInHeap says how deep in the heap a card lies.
func EntryInHeap(above int) string {
	if above == 0 {
		return "on top of the heap"
	}
	return "in the heap, under " + Count(above, "card")
}
