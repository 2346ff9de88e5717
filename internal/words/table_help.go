package words

import (
	"fmt"
	"strings"
)

// These label the actions of the help.
const (
	LabelStop         = "Stop"
	LabelHint         = "Hint"
	LabelWhere        = "Where?"
	LabelShowMove     = "Show the move"
	LabelPlayIt       = "Play it"
	LabelPlayOn       = "Play on"
	LabelAllMoves     = "All moves"
	LabelNextLine     = "Next line"
	LabelWholeKey     = "Whole key"
	LabelPutKeyAway   = "Put it away"
	LabelWatchShort   = "Solution"
	LabelWatch        = "Watch the solution"
	LabelTakeBack     = "Take me back"
	LabelPlayFromHere = "Play from here"
	LabelEnterRedeal  = "Enter the redeal"
	LabelNextDecision = "Next decision"
)

// These are said while a search runs.
const (
	WaitThinking  = "Thinking…"
	WaitWeighing  = "Weighing every move…"
	WaitForKey    = "Looking for the key…"
	WaitForWin    = "Looking for a win…"
	WaitReviewing = "Going over the game…"
	WaitForBack   = "Looking for the last position that could be won…"
	WaitSolving   = "Solving…"
	WaitForDeal   = "Looking for a deal…"
)

// These head the help's answers.
const (
	HeadingHint        = "Hint"
	HeadingAllMoves    = "All moves"
	HeadingKey         = "Key"
	HeadingReview      = "Review"
	HeadingReplay      = "Replay"
	HeadingSolution    = "Solution"
	HeadingNotKnown    = "Not known"
	HeadingCannotBeWon = "Cannot be won"
	HeadingNeedsRedeal = "Cannot be won without a redeal"
)

// These are the help's own remarks, around what it has found.
const (
	HelpDecisionHere   = "There is a decision here. See if you can find it."
	HelpKeyPutAway     = "The key is put away."
	HelpKeyAnyMove     = "Any move will do here."
	HelpSolverSawAll   = "The solver saw every card, even those to come."
	HelpSolverTriedAll = "The solver tried every way, with every card in view."
	HelpSolverGaveUp   = "The solver reached its limit with neither a win nor a proof. The patience solve command can search for longer."
	HelpHintsDoWithout = "Hints do without it."
	HelpNoResult       = "there is no finding to accept"
)

// HelpNoSuchSearch refuses a search that is not known.
func HelpNoSuchSearch(verb string) string { return fmt.Sprintf("there is no search for %.20q", verb) }

// HelpPlayedOn says how far the help has played.
func HelpPlayedOn(moves int) string { return "Played " + Count(moves, "move") + "." }

// HelpKeepsWin names the move to make after going back.
func HelpKeepsWin(move string) string { return "This keeps the win: " + move + "." }

// HelpMovesAlike lists the moves that share a verdict.
func HelpMovesAlike(verdict string, moves []string) string {
	return Sentence(verdict + ": " + strings.Join(moves, "; "))
}

// HeadingKeyLine counts the lines of a key.
func HeadingKeyLine(line, lines int) string { return fmt.Sprintf("Key, %d of %d", line, lines) }

// HelpSolution gives the length of a win that begins before a move, or at the player's position if that is 0.
// It stays on show at every step, where "here" would mislead.
func HelpSolution(beforeMove, moves, decisions int) string {
	text := "From your position"
	if beforeMove > 0 {
		text = fmt.Sprintf("From before move %d", beforeMove)
	}
	text += ", the win takes " + Count(moves, "move")
	if decisions > 0 {
		text += ", with " + Count(decisions, "decision")
	}
	return text + "."
}

// These are said of a timeline.
const (
	TimelineEnd          = "The end."
	TimelineNone         = "there is no review or solution to step through"
	TimelineIsOpen       = "these cards are only on show; close the review or solution to play"
	TimelineJoined       = "Your turn. Hints keep to this solution."
	TimelineJoinedPeeked = "Your turn. Hints do not follow this solution, as they never look at hidden cards."
	TimelineReplayIsHelp = "It shows cards that are now buried, so this game counts as aided."
)

// TimelineMove introduces the move that comes next.
func TimelineMove(move, moves int) string { return fmt.Sprintf("Move %d of %d:", move, moves) }

// TimelineLosingMove introduces the move that lost or, if that is not certain, the first that is proved to.
func TimelineLosingMove(move int, certain bool) string {
	if certain {
		return fmt.Sprintf("Move %d loses:", move)
	}
	return fmt.Sprintf("Lost by move %d:", move)
}

// TimelineReplay introduces the replay of a game.
func TimelineReplay(moves int) string { return Count(moves, "move") + ", from the start." }
