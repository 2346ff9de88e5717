package words

import "fmt"

// What each word of the line-by-line game does.
const (
	PlainHelpMoves    = "read out the gaps, or the cards that can be played"
	PlainHelpBoard    = "read out the whole table"
	PlainHelpRow      = "read out one row of Gaps"
	PlainHelpWhere    = "find a card, and its neighbours in rank"
	PlainHelpStatus   = "the deal, the counters and the clock"
	PlainHelpUndo     = "take back a move or a restart"
	PlainHelpRedo     = "play an undone move again"
	PlainHelpCorrect  = "change a real card that was entered wrongly"
	PlainHelpRestart  = "go back to the deal"
	PlainHelpFinish   = "play the game out, once nothing is left to decide"
	PlainHelpResume   = "take up the other game where you left it"
	PlainHelpHint     = "a move, and the reason for it; at a decision, again for more"
	PlainHelpShow     = "the hint's move at once"
	PlainHelpWhy      = "after a hint or a review, the wrong way and the right way"
	PlainHelpAll      = "whether each move wins or loses"
	PlainHelpKey      = "the next line of the key to a Gaps tableau"
	PlainHelpWhole    = "the whole key"
	PlainHelpOn       = "play on to the next decision"
	PlainHelpLamp     = "whether the game can be won"
	PlainHelpReview   = "where the game was lost"
	PlainHelpBack     = "go back to the last position that could be won"
	PlainHelpSolution = "the moves that win from that position"
	PlainHelpSolve    = "a win from here or, with real cards, the best way to a redeal"
	PlainHelpNext     = "step on through the last review or solution"
	PlainHelpPrevious = "step back through it"
	PlainHelpDecision = "step on to a solution's next decision"
	PlainHelpJoin     = "play on from that step of a solution"
	PlainHelpLedger   = "the hearts, clubs and diamonds that the Cartwheel's Hub has taken"
	PlainHelpWarning  = "turn on or off a question before the Hub takes a second copy"
	PlainHelpLesson   = "learn on a small game, which leaves yours as it is"
	PlainHelpMethod   = "a way to play well that fits on a page"
	PlainHelpRules    = "how to play"
	PlainHelpStats    = "your statistics"
	PlainHelpAfresh   = "count the statistics from now, or from a date such as 2026-01-31, or with all from the start"
	PlainHelpRecord   = "print this game as a record"
	PlainHelpHelp     = "this list"
	PlainHelpQuit     = "stop; the game is saved"
	PlainHelpPuzzles  = "your progress at the puzzles"
	PlainHelpDaily    = "go on with today's deal, or that of a date such as 2026-01-31"
	PlainHelpCalendar = "the daily deals won, lost and missed, this month or in one such as 2026-01"
	PlainHelpGames    = "your past games, by any of a game, rules, won, lost, unfinished, aided and unaided"
	PlainHelpOpen     = "take up a game by its number in the last list, its id or last; HOW may be review or replay"
	PlainHelpShare    = "your result in a line, with a link to the same cards"
)

// These stand before and after the list of words.
const (
	PlainHelpOpening = "A card alone is enough if it has only one move. A line may hold several moves. The other words are:"
	PlainHelpClosing = "Each word from hint to warning marks the game as aided."
)

// PlainHelpNew says what the word new does.
func PlainHelpNew(kinds string) string {
	return fmt.Sprintf("deal again; any of the three may be left out, and DEAL is a number or one of %s; or real, for real cards; or pysol and its number", kinds)
}

// PlainHelpPuzzle says what the word puzzle does.
func PlainHelpPuzzle(names string) string {
	return fmt.Sprintf("play a puzzle; either may be left out, and WHICH is a number or one of %s", names)
}

// PlainHelpLine is one line of the help. The short form may be empty.
func PlainHelpLine(usage, short, does string) string {
	if short != "" {
		usage += ", or " + short
	}
	return usage + ": " + does + "."
}
