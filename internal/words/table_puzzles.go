package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
)

// These label the actions of a puzzle.
const (
	LabelNextPuzzle  = "Next puzzle"
	LabelNextMistake = "Next mistake"
	LabelMyGame      = "My game"
	LabelTryAgain    = "Try again"
	LabelStartAgain  = "Start again"
	LabelAsPuzzle    = "As a puzzle"
)

// These are said beside a puzzle.
const (
	PuzzleWinGone        = "The win has gone"
	PuzzleSolved         = "Solved"
	PuzzleOwnMistake     = "Your mistake"
	PuzzleSharedMistake  = "A shared mistake"
	PuzzleOwnTask        = "You went wrong from here. Keep the win until that trap has gone."
	PuzzleSharedTask     = "Somebody went wrong from here. Keep the win until that trap has gone."
	PuzzleSeesHidden     = "Each move is judged with the hidden cards in view."
	PuzzleTask           = "Play it out and win."
	PuzzleStillWinnable  = "The win is still there."
	PuzzleNothingLeft    = "The win is still there, and nothing is left to decide."
	PuzzleTrapRemains    = "The win is still there, and so is the trap."
	PuzzleTrapGone       = "The trap has gone, and the win is still there."
	PuzzleUnsure         = "It is not known whether that keeps the win. Another move is proved to."
	PuzzleNoWayOn        = "No way of playing on from here wins."
	PuzzleNoRedeal       = "a puzzle is won without a redeal"
	PuzzleNoUnknownCard  = "a puzzle is won without a card that has still to be entered"
	PuzzleOnlyMistake    = "the only mistake still to be put right is the one on the table"
	PuzzleAllPutRight    = "you have put right every mistake that your reviews found"
	PuzzleNoMistakeFound = "no review has found a losing move of yours yet"
)

// PuzzleUnknown refuses the name of a puzzle.
func PuzzleUnknown(name string, count int, names []string) string {
	return fmt.Sprintf("no puzzle is called %.20q; give a number from 1 to %d, or one of %s", name, count, Commas(names))
}

// PuzzleHeading names a puzzle outside the course.
func PuzzleHeading(number int) string { return fmt.Sprintf("Puzzle %d", number) }

// PuzzleCourseHeading names a puzzle of the course.
func PuzzleCourseHeading(number, course int) string {
	return fmt.Sprintf("Course, %d of %d", number, course)
}

// PuzzleTurnsOn says how hard a puzzle is.
func PuzzleTurnsOn(decisions int) string { return "It turns on " + Count(decisions, "decision") + "." }

// PuzzleHeap spells out a heap, or gives "" for an empty one.
func PuzzleHeap(fromTop []card.Card) string {
	if len(fromTop) == 0 {
		return ""
	}
	return "The heap, from the top: " + strings.Join(Symbols(fromTop), " ") + "."
}

// PuzzleMoveLoses names the move that let the win go.
func PuzzleMoveLoses(move string) string { return Sentence(move + " loses") }

// PuzzleLastKnownBefore names the move after which no win is known.
func PuzzleLastKnownBefore(move string) string {
	return Sentence("it was last known to be there before " + move)
}

// PuzzleSolvedHow says how a puzzle was solved.
func PuzzleSolvedHow(aided bool, slips int, triedBefore bool) string {
	switch {
	case aided:
		return "with help"
	case slips > 0:
		return "after " + Count(slips, "slip")
	case triedBefore:
		return "at another try"
	}
	return "at the first try"
}
