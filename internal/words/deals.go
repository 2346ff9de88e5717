package words

import (
	"cmp"
	"fmt"
	"strings"
)

// These are the faults in a choice of game, deal or player.
const (
	DealNumbers           = "deal numbers run from 1 to 4294967295"
	RealCardsHaveNoNumber = "real cards have no deal number"
	RealCardsNeedLayout   = "a game with real cards starts from their layout"
	DailyHasNoDifficulty  = "the daily deal is the same for everyone, so its difficulty cannot be chosen"

	GapsDailyRules            = "the daily deal is proved winnable only with 13 ranks, free 2s and any suit in any row; " + askForWinnable
	NumberedDealHasAllRedeals = "a numbered deal begins with all its redeals; only a layout can have fewer left"

	CartwheelDailyRules   = "the daily deal is proved winnable only under the book's rules; " + askForWinnable
	CartwheelHasNoRedeals = "redeals and PySolFC's game numbers belong to Gaps, not to the Cartwheel"
	CartwheelHasNoRanks   = "the Cartwheel has no choice of ranks"
	CartwheelHasFourLists = "a Cartwheel in mid-game is four lists of cards: the rim, the Hub, the Spokes and the heap"

	askForWinnable = "ask for a winnable deal instead"
)

// NoSuchGame refuses the name of a game.
func NoSuchGame(name string, known []string) string {
	return fmt.Sprintf("no game is called %.40q; choose from %s", name, strings.Join(known, ", "))
}

// NoSuchPlayer refuses the name of a built-in player.
func NoSuchPlayer(name string, known []string) string {
	return fmt.Sprintf("no player is called %.40q; choose from %s", name, strings.Join(known, ", "))
}

// NoSuchDifficulty refuses the name of a grade.
func NoSuchDifficulty(name string) string {
	return fmt.Sprintf("no difficulty is called %.20q; choose from easy, medium, hard", name)
}

// NoSuchPuzzle refuses the number of a puzzle.
func NoSuchPuzzle(title string, number, count int) string {
	return fmt.Sprintf("%s has no puzzle %d; its puzzles run from 1 to %d", title, number, count)
}

// NotADealNumber refuses what was typed for the number of a deal.
func NotADealNumber(text string) string { return fmt.Sprintf("%s, not %.20q", DealNumbers, text) }

// NotADate refuses what was typed for the day of a daily deal.
func NotADate(text string) string {
	return fmt.Sprintf("%.20q is not a date; write one as 2026-01-31", text)
}

// LinkLacksPuzzleNumber refuses the last part of a link to a puzzle.
func LinkLacksPuzzleNumber(text string) string {
	return fmt.Sprintf("%.20q is not a puzzle's number", text)
}

// LinkLacksDate refuses the day in a link to a daily deal.
func LinkLacksDate(text string) string {
	return fmt.Sprintf("%.20q is not the date of a daily deal", text)
}

// RanksAgainstLayout refuses a number of ranks that the width of a layout contradicts.
func RanksAgainstLayout(width, given int) string {
	return fmt.Sprintf("the layout is %d places wide, so it has %[1]d ranks, not %d", width, given)
}

// NoDealTurnedUp ends a vain hunt for a winnable deal. The difficulty is empty if any would have done.
func NoDealTurnedUp(difficulty string, tries int) string {
	return fmt.Sprintf("no %s deal turned up in %d tries; such deals are rare under these rules", cmp.Or(difficulty, "winnable"), tries)
}
