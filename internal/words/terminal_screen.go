package words

import "fmt"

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
