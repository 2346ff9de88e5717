package words

import (
	"fmt"
	"time"
)

// These are news of the history.
const (
	SaveForked     = "This game went another way in another window. Both are kept."
	SaveWorksAgain = "Saving works again, and nothing was lost."
	SaveByHand     = "This game is not saved. To keep it, give this record to patience import:"
)

// SaveFailed says why the game is not being saved.
func SaveFailed(why string) string { return Sentence("not saved: "+why) + " You can play on." }

// ShareHeading begins a result to send.
func ShareHeading(title string) string { return "Patience: " + title + "." }

// ShareMistake takes the place of a title when a mistake is shared.
func ShareMistake(game string) string { return game + ", where I went wrong" }

// ShareSolved gives the result of a puzzle, as PuzzleSolvedHow puts it.
func ShareSolved(how string) string { return "Solved " + how + "." }

// ShareWon gives the result of a won game.
func ShareWon(moves int, played time.Duration, aided bool) string {
	return fmt.Sprintf("Won in %s and %s, %s.", Count(moves, "move"), Clock(played), AidedOrNot(aided))
}

// ShareLost gives the result of a lost game.
func ShareLost(moves int) string { return "Lost after " + Count(moves, "move") + "." }

// AidedOrNot says in a word whether a game had help.
func AidedOrNot(aided bool) string {
	if aided {
		return "aided"
	}
	return "unaided"
}
