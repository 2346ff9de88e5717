package words

import "fmt"

// The flags that say which cards to start from.
const (
	FlagDeal        = "the deal numbered `N`"
	FlagDaily       = "today's deal, or that of a `DATE` such as --daily=2026-01-31"
	FlagWinnable    = "a random deal that can be won; for Gaps, without a redeal"
	FlagDifficulty  = "a random winnable deal of this `GRADE`: easy, medium or hard"
	FlagRandom      = "any deal at random"
	FlagPySol       = "the Gaps layout that PySolFC deals for this `NUMBER`, under montana or a Moon's rules"
	FlagRedealsLeft = "at a Gaps layout, `N` of the redeals remain (default all)"
	FlagReal        = "the layout is of real cards, so no shuffle is made up"
	FlagLayoutRules = "the `RULES` that a layout is played by (default book)"
)

// These clauses refuse a start.
const (
	GiveRedealsLeft     = "give a number from 0 up to the redeals that the rules allow"
	GiveAStart          = "say which cards to start from: --deal N, --daily, --winnable, --difficulty GRADE, --random, --pysol NUMBER or a file"
	RealCardsHaveNoDeal = "real cards have no deal number; give --real or --deal, not both"
)

// TwoStarts refuses two ways to start.
func TwoStarts(first, second string) string {
	return fmt.Sprintf("%s and %s each name a start; give only one", first, second)
}

// DealsAndAnotherStart refuses a list of deals beside one start.
func DealsAndAnotherStart(start, command string) string {
	return fmt.Sprintf("--deals and %s each say what to %s; give only one", start, command)
}

// LayoutFlagsWithStart refuses a layout's flags beside a start that is no layout.
func LayoutFlagsWithStart(start string) string {
	return fmt.Sprintf("--real and --redeals-left speak of a layout, so they do not go with %s", start)
}

// NumberForFile refuses a deal's number in place of a file.
func NumberForFile(name string) string {
	return fmt.Sprintf("there is no file called %s; for a numbered deal, write --deal %[1]s", name)
}

// DateForFile refuses a date in place of a file.
func DateForFile(name string) string {
	return fmt.Sprintf("there is no file called %s; for that day's deal, write --daily=%[1]s", name)
}
