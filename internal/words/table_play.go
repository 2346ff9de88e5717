package words

import (
	"fmt"
	"time"

	"github.com/patience/patience/card"
)

// These label the actions of a game in play.
const (
	LabelYes         = "Yes"
	LabelNo          = "No"
	LabelUndo        = "Undo"
	LabelFinish      = "Finish"
	LabelReview      = "Review"
	LabelSolve       = "Solve"
	LabelShare       = "Share"
	LabelCalendar    = "Calendar"
	LabelNewDeal     = "New deal"
	LabelGoBack      = "Go back to it"
	LabelBackToGame  = "Back to your game"
	LabelOwnGame     = "My own game"
	LabelPlayDeal    = "Play this deal"
	LabelAnotherReal = "Enter another game"
)

// These are said of a game in play.
const (
	PlayNewDeal        = "A new deal. The game you left is kept."
	PlayCheckCards     = "Check the cards against yours, and then make each move here too."
	PlayAlongWithCards = "Make each move here as you make it with your cards. New cards are asked for as they come."
	PlayRealGoesOn     = "This is the game with real cards that you left."
	PlayMovedElsewhere = "This game has moved on in another window."
	PlayConfirmPaste   = "Play what was pasted? This game stays in your history."
	PlayConfirmUndo    = "That move showed you hidden cards, so undoing it makes this game count as aided. Undo it?"
	PlayUndoWasHelp    = "You have gone back past a card that was hidden, so this game counts as aided."
	PlayRestarted      = "Back at the start. Undo returns to where you were."
	PlayRestartIsHelp  = "You have seen hidden cards, so playing on from here counts as aided."

	PlayNothingToDecide = "Nothing is left to decide"
	PlayRestPlaysItself = "The rest plays itself."
)

// These clauses refuse a command.
const (
	PlayNothingToUndo = "there is nothing to undo"
	PlayNothingToRedo = "there is nothing to redo"
	PlayIsOver        = "the game is over"
	PlayCannotFinish  = "the game cannot be finished for you until every order of play wins"
	PlayReopenHow     = "a game can be opened as it is, or with review or replay"
)

// PlayNoSuchCommand refuses a verb that is not known.
func PlayNoSuchCommand(verb string) string {
	return fmt.Sprintf("there is no command called %.20q", verb)
}

// PlayNoSuchMove refuses to go to a move that was never made.
func PlayNoSuchMove(move int) string { return fmt.Sprintf("this game has no move %d", move) }

// PlayCardHasGone refuses a gesture whose card was moved before its turn came.
func PlayCardHasGone(seen card.Card, place string) string {
	if seen == card.None {
		return place + " is no longer empty, so nothing was played"
	}
	return seen.Symbol() + " is no longer at " + place + ", so nothing was played"
}

// PlayOpened names the game that has been put on the table.
func PlayOpened(title string, moves int) string {
	if moves == 0 {
		return title + "."
	}
	return title + ", after " + Count(moves, "move") + "."
}

// PlayWhichCard asks which of several cards is meant.
func PlayWhichCard(place string) string { return "Which card goes to " + place + "?" }

// PlayWhichPlace asks where a card with several moves is to go.
func PlayWhichPlace(c card.Card) string { return "Where should " + c.Symbol() + " go?" }

// LabelToPlace answers PlayWhichPlace.
func LabelToPlace(place string) string { return "To " + place }

// PlayLastMove says that a move is the last, since its description alone reads as an instruction.
func PlayLastMove(move string) string { return "Last move: " + move + "." }

// PlayUndone says which move was taken back.
func PlayUndone(move string) string { return "Undone: " + move + "." }

// PlayRedone says which move was made again.
func PlayRedone(move string) string { return "Redone: " + move + "." }

// PlayRestartUndone says where undoing a restart has led.
func PlayRestartUndone(move int) string {
	return fmt.Sprintf("The restart is undone: back at move %d.", move)
}

// PlayBackBefore says where the game has been taken back to.
func PlayBackBefore(move int) string { return fmt.Sprintf("Back before move %d.", move) }

// PlayFinished says that the game has been played out.
func PlayFinished(moves int) string { return "Finished, in " + Count(moves, "more move") + "." }

// These are said when no card can move.
const (
	EndWon        = "You have won"
	EndNoMoves    = "No moves left"
	EndImpossible = "This deal could never be won, so it does not count as a loss."
	EndLost       = "The game is lost."
	EndStuck      = "No card can move"
	EndRedeal     = "A redeal keeps the runs, and deals the rest again."
	EndAllHome    = "Every card is home"
)

// EndFigures gives the length of a won game.
func EndFigures(moves int, played time.Duration) string {
	return Count(moves, "move") + " in " + Clock(played)
}

// EndWinText follows EndFigures or EndAllHome with what the win counts as.
func EndWinText(figures string, aided, begunAsShared bool) string {
	switch {
	case !aided:
		return figures + ", unaided!"
	case begunAsShared:
		return figures + ". It began as a shared game, which counts as help."
	}
	return figures + ", with help."
}

// These are said of a game from outside.
const (
	VisitHeading = "Shared game"
	VisitOwned   = "The game is now yours."
	// VisitOwnedAided takes the place of VisitOwned when the moves so far count as help.
	VisitOwnedAided = "The game is now yours, and counts as aided."
)

// VisitUnfinished says what playing on in a game from outside would count as.
func VisitUnfinished(aided bool) string {
	if aided {
		return "It is not in your history. If you play on from here, it becomes yours and counts as aided."
	}
	return "It is not in your history. If you play on from here, it becomes yours."
}

// VisitWon tells of a won game from outside.
func VisitWon(moves int) string {
	return "It was won in " + Count(moves, "move") + ". You can play its deal, which then counts as aided, as you have its solution."
}

// VisitLost tells of a lost game from outside.
func VisitLost(moves int) string {
	return "It was lost after " + Count(moves, "move") + ". You can play its deal yourself."
}
