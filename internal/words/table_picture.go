package words

import (
	"fmt"

	"github.com/patience/patience/card"
)

// These label the actions of checking the layout that was read from a picture.
const (
	LabelConfirm      = "Confirm"
	LabelCatchUp      = "Catch up"
	LabelAsNewGame    = "New game"
	LabelShowKey      = "The key"
	LabelSwap         = "Swap them"
	LabelRules        = "Rules"
	LabelOtherRules   = "Other rules"
	LabelFewerRedeals = "Fewer redeals"
	LabelRulesDone    = "Done"
)

// LabelCardOrGap offers what may lie at a place of a grid.
func LabelCardOrGap(c card.Card) string { return Capital(CardOrGap(c)) }

// These are said while a picture is read and checked.
const (
	CheckHeading      = "From the picture"
	CheckReading      = "Reading the picture…"
	CheckNoRoute      = "No legal moves lead here from your game."
	CheckNoRouteFound = "No moves were found that lead here from your game, though there may be some."
	CheckCaughtUp     = "The table has caught up with the picture."
	HeadingCanBeWon   = "Can be won"
)

// These clauses refuse a command while a picture is checked.
const (
	CheckNoPicture    = "no picture is being checked"
	CheckConfirmFirst = "confirm the picture's cards first, or cancel"
	CheckTapACard     = "choose a card that was read wrongly, and then the right one"
	CheckWhichGap     = "there are several gaps, so choose the place of the one that you mean"
	CheckNameAFile    = "give the name of a picture's file"
)

// CheckCardAt names a doubtful place.
func CheckCardAt(c card.Card, place string) string { return CardOrGap(c) + " at " + place }

// CheckDoubts asks the player to look at the doubtful places. It names them unless there are more than so many.
func CheckDoubts(doubts []string, most int) string {
	switch {
	case len(doubts) == 0:
		return "Every card was clear. Choose any that is wrong."
	case len(doubts) > most:
		return fmt.Sprintf("Check the %d marked places, and choose any that is wrong.", len(doubts))
	}
	return "Check " + And(doubts) + ". Choose any that is wrong."
}

// CheckTheRules is said of every new game, since a picture does not show its rules and another program may forbid a move of our win.
const CheckTheRules = "The answer depends on the rules, so check those too."

// CheckUpright names the first card that was read. A card looks the same both ways up, so only the player can tell that a picture is upside down.
func CheckUpright(first card.Card) string {
	return "If your top row does not begin with " + CardOrGap(first) + ", the picture may be upside down."
}

// CheckFollows says how a picture follows from the game on the table.
func CheckFollows(undone, moves int, redeal bool) string {
	var steps []string
	if undone > 0 {
		steps = append(steps, Count(undone, "move")+" taken back")
	}
	if moves > 0 {
		steps = append(steps, Count(moves, "move"))
	}
	if redeal {
		steps = append(steps, "a redeal")
	}
	if steps == nil {
		return "This is your game as it stands."
	}
	return "This fits your game after " + And(steps) + "."
}

// CheckWhichReally asks for the right card.
func CheckWhichReally(read card.Card, place string) string {
	return fmt.Sprintf("%s was read as %s. Which card is it really?", Capital(place), CardOrGap(read))
}

// CheckStays says that a card was read rightly after all.
func CheckStays(c card.Card, place string) string {
	return Sentence(CardOrGap(c) + " stays at " + place)
}

// CheckNotInLayout refuses a card that the game lacks.
func CheckNotInLayout(c card.Card) string { return c.Symbol() + " is not in this game" }

// CheckRedealsLeft says how many redeals a pictured game begins with.
func CheckRedealsLeft(left int) string { return fmt.Sprintf("Redeals left: %d.", left) }

// CheckNoSuchFile refuses a name that is not a file's.
func CheckNoSuchFile(name string) string { return fmt.Sprintf("there is no file called %.200q", name) }

// These are the terminal's words for reading a picture.
const (
	LabelPicture     = "Picture"
	CheckFileHeading = "From a picture"
	CheckFileAbout   = "Type the name of a screenshot or photograph of Gaps, or drop its file here."
	CheckFileHelp    = "read a game of Gaps from a screenshot or a photograph, or catch up with one"
	CheckHowToFix    = "To correct a card, type correct, the card that was read, and the right one."
)
