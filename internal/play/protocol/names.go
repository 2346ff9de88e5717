package protocol

import "github.com/patience/patience/internal/game"

// These kinds of deal are the Name of a Deal command, as a grade of difficulty or a number may be.
const (
	RandomDeal   = "random"
	WinnableDeal = "winnable"
	DailyDeal    = "daily"
	RealDeal     = "real"  // entered card by card
	PySolDeal    = "pysol" // by PySolFC's number
)

// ShuffledDeal is the Name of an Open command whose layout takes numbered redeals. By default they are real.
const ShuffledDeal = "shuffled"

// DealKinds lists the numbered deals that can be asked for by name.
func DealKinds() []string {
	return []string{RandomDeal, WinnableDeal, string(game.Easy), string(game.Medium), string(game.Hard), DailyDeal}
}

// These puzzles can be asked for by name.
const (
	NextPuzzle   = "next" // at the level At, or else at the player's own
	DayPuzzle    = "day"
	MethodPuzzle = "method"  // the first of the method's course that is unsolved
	OwnMistake   = "mistake" // move At of the game in hand, or else the next that is unsolved
)

// PuzzleNames lists the puzzles that can be asked for by name.
func PuzzleNames() []string { return []string{NextPuzzle, DayPuzzle, OwnMistake, MethodPuzzle} }

// A Reopen command may have one of these as its Name.
const (
	ToReview = "review"
	ToReplay = "replay"
)

// WholeKey is the Name of a Key command that asks for every line at once.
const WholeKey = "whole"

// A hint at a decision comes in these steps, which leave the player room to find the move.
const (
	HintAlert = iota
	HintClue
	HintAnswer
)
