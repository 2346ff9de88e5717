package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/internal/finding"
)

// HintLine gives a hint's move as it is typed, what it does, and why.
func HintLine(hint finding.Finding) string {
	return fmt.Sprintf("%s (%s): %s", hint.Move.Spelling, Move(hint.Move), Clause(hint.Fact))
}

// AddHintYourself comes before the reason why a hint's move could not be played.
func AddHintYourself(move string) string {
	return fmt.Sprintf("add the hint's move, %s, to the record yourself", move)
}

// LastWinnableHeading comes before the board that a review goes back to.
func LastWinnableHeading(moves int) string {
	if moves == 0 {
		return "The last position known to be winnable, at the start:"
	}
	return fmt.Sprintf("The last position known to be winnable, after %s:", Count(moves, "move"))
}

// MovesThatWinFromThere follows that board.
func MovesThatWinFromThere(moves []string) string {
	return "From there, these moves win: " + strings.Join(moves, " ")
}

// TryAsPuzzleHeading comes before the command that opens a mistake as a puzzle.
const TryAsPuzzleHeading = "To try it as a puzzle:"

// LegalMoves lists them as they are typed.
func LegalMoves(moves []string) string { return "Legal moves: " + strings.Join(moves, " ") }

// PuzzleOfSet comes before a numbered puzzle.
func PuzzleOfSet(number, of, level int) string {
	return fmt.Sprintf("Puzzle %d of %d, level %d", number, of, level)
}

// HeapFromTopLabel comes before the cards of a puzzle's heap.
const HeapFromTopLabel = "the heap from the top:"

// SolutionMoves lists a puzzle's solution as it is typed.
func SolutionMoves(moves []string) string { return "Solution: " + strings.Join(moves, " ") }

// RuleSetsHeading comes before the list of a game's rule sets.
const RuleSetsHeading = "Rule sets, for --rules:"

// OptionsHeading comes before the list of a game's options, and takes one as its example.
func OptionsHeading(example string) string {
	return "Options, added with a plus sign, as in book+" + example + ":"
}

// Faults in the flags of deal and puzzle.
const (
	JSONOrRecord        = "--json and --record are different formats; give only one"
	PuzzleRecordIsAlone = "--record prints the position alone, so it does not go with --json or --solution"
	GivePuzzleNumber    = "give a puzzle's number, from 1 up"
)

// SayWhichPuzzle refuses the puzzle command without a number.
func SayWhichPuzzle(count int) string {
	return fmt.Sprintf("say which puzzle, from --number 1 to --number %d", count)
}
