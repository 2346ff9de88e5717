package words

import (
	"fmt"

	"github.com/patience/patience/card"
)

// What the terminal table writes on and around the cards.
const (
	ScreenAided         = "aided"
	ScreenNotSaved      = "NOT SAVED"
	ScreenHowToMove     = "Click a card, press a number, or use the arrows and Enter."
	ScreenHub           = "Hub"
	ScreenLedger        = "On the Hub"
	ScreenWinBanner     = "♣ ♥   Y O U   W I N   ♠ ♦"
	ScreenNeedsTerminal = "the table needs a terminal; --plain plays without one"
)

// What the terminal table writes in its panels.
const (
	PanelTypeANumber = "Type a number to choose one."
	PanelMoreBelow   = "↓ more"
	PanelShareTitle  = "Share"
	PanelShareCopied = "That has been sent to the clipboard, if this terminal allows it."
)

// PanelLinesShown says how far a page has been scrolled.
func PanelLinesShown(first, last, all int) string {
	return fmt.Sprintf("↑↓ lines %d-%d of %d", first, last, all)
}

// ScreenOptionsNotSaved reports a failure to write the terminal's options.
func ScreenOptionsNotSaved(cause error) string {
	return fmt.Sprintf("Your options could not be saved: %v.", cause)
}

// What the terminal table says under the cards.
const (
	ScreenHowToEnterCard = "Press a rank, then c, h, s or d."
	ScreenRecordCopied   = "The game's record has been sent to the clipboard, if this terminal allows that."
)

// The titles of the terminal table's pages.
const (
	PanelKeysTitle       = "Keys"
	PanelStatisticsTitle = "Statistics"
	PanelNoteTitle       = "Please note"
)

// PanelRulesTitle heads the rules of a game.
func PanelRulesTitle(game string) string { return fmt.Sprintf("How to play %s", game) }

// ScreenTooSmall stands in place of a table that does not fit.
func ScreenTooSmall(width, height, minWidth, minHeight int) string {
	return fmt.Sprintf("This window is %d×%d, and the table needs %d×%d. Enlarge it, or press q and play with --plain.", width, height, minWidth, minHeight)
}

// ScreenRankCannotCome answers the first key of a real card that cannot be there.
func ScreenRankCannotCome(rank card.Rank) string { return fmt.Sprintf("No %v can come here.", rank) }

// ScreenGapTakes describes the gap at the cursor.
func ScreenGapTakes(wants string) string { return fmt.Sprintf("This gap takes %s.", wants) }

// ScreenMoveOpens describes the move at the cursor. The gap that it opens wants nothing if it is dead.
func ScreenMoveOpens(c card.Card, wants string) string {
	if wants == "" {
		return "Moving " + c.Symbol() + " opens a dead gap."
	}
	return "Moving " + c.Symbol() + " opens a gap for " + wants + "."
}

// What the terminal table's statistics say beside their figures.
const (
	PanelStatisticsAll = "all"
	PanelNoStatistics  = "No game has been played yet."
)
