package words

import "fmt"

// These label a lost game's progress.
const (
	ProgressHeading = "Cards placed"
	ProgressNewBest = "Your best yet"
	ProgressThis    = "This game"
	ProgressBest    = "Your best"
	ProgressUsual   = "Your usual"
	ProgressMethod  = "The method"
)

// ProgressPlaced says how far a lost game got.
func ProgressPlaced(cards, of int) string {
	return fmt.Sprintf("You placed %d of %d cards.", cards, of)
}

// ProgressAgainstOwn sets that beside the player's other games, of which there is at least one.
func ProgressAgainstOwn(cards, best, usual, games int) string {
	switch {
	case games == 1:
		return fmt.Sprintf("Last time it was %d.", best)
	case cards > best:
		return fmt.Sprintf("That beats your best of %d; your usual is %d.", best, usual)
	}
	return fmt.Sprintf("Your best is %d, and your usual %d.", best, usual)
}

// ProgressAgainstMethod sets it beside the method's play of the same deal.
func ProgressAgainstMethod(cards, byMethod, of int) string {
	switch {
	case byMethod == of:
		return "The method wins this deal."
	case byMethod < cards:
		return fmt.Sprintf("You beat the method, which places %d.", byMethod)
	case byMethod == cards:
		return "The method does no better."
	}
	return fmt.Sprintf("The method places %d.", byMethod)
}

// SharePlaced follows the result of a lost game.
func SharePlaced(cards, of int) string { return fmt.Sprintf("I placed %d of %d cards.", cards, of) }
