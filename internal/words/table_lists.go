package words

import (
	"fmt"
	"time"
)

// These label the parts of a listing.
const (
	ListShow       = "Show"
	ListPuzzles    = "Puzzles"
	ListDailyDeals = "Daily deals"
	ListPastGames  = "Past games"
	ListGame       = "Game"
	ListRules      = "Rules"
	ListResult     = "Result"
	ListHelp       = "Help"
	ListAny        = "Any"
	ListEarlier    = "Earlier"
	ListLater      = "Later"
	ListOpen       = "Open"
	ListReplay     = "Replay"

	ListPuzzleOfDay  = "Puzzle of the day"
	ListOwnMistakes  = "Your own mistakes"
	ListPuzzleNumber = "Puzzle number"
)

// These are said in a listing.
const (
	ListNoGames       = "No game has been played yet. A deal is listed from its first move."
	ListNoneLikeThat  = "None of your games is like that."
	ListPuzzleSolved  = "Solved."
	ListPuzzleBegun   = "Begun."
	ListCalendarSigns = "✓ won   × lost   … begun   · missed"
)

// ListUnknown refuses the name of a listing.
func ListUnknown(name string) string { return fmt.Sprintf("there is no list called %.20q", name) }

// ListGames says which games are listed, counted from 1, out of how many.
func ListGames(first, last, games int) string {
	if first == 1 && last == games {
		return Count(games, "game") + "."
	}
	return fmt.Sprintf("%s to %s of %s, the newest first.", Number(first), Number(last), Count(games, "game"))
}

// ListOutcome words a game's outcome, given as records spell it.
func ListOutcome(outcome string) string {
	if outcome == "playing" {
		return "unfinished"
	}
	return outcome
}

// ListGameDetail sums up a past game. Its year is left out if it is this one.
func ListGameDetail(outcome string, aided bool, moves int, played time.Duration, started, today time.Time) string {
	day := started.Format("2 Jan 2006")
	if started.Year() == today.Year() {
		day = started.Format("2 Jan")
	}
	return fmt.Sprintf("%s, %s, %s, %s. %s.", Capital(ListOutcome(outcome)), AidedOrNot(aided), Count(moves, "move"), Clock(played), day)
}

// ListPuzzleProgress sums up a player's puzzles.
func ListPuzzleProgress(solved, puzzles, level int) string {
	return fmt.Sprintf("You have solved %d of %s, and are at level %d.", solved, Count(puzzles, "puzzle"), level)
}

// ListProgressUnreadable takes the place of ListPuzzleProgress when the history fails.
func ListProgressUnreadable(why error) string {
	return Sentence("your progress cannot be read: " + why.Error())
}

// ListPuzzleLevel places a puzzle outside the course.
func ListPuzzleLevel(number, level int) string {
	return fmt.Sprintf("Number %d, level %d.", number, level)
}

// ListLevelDetail sums up one level of puzzles.
func ListLevelDetail(level, solved, puzzles int) string {
	return fmt.Sprintf("%s in each. Solved %d of %d.", Count(level, "decision"), solved, puzzles)
}

// ListMistakes sums up the player's own mistakes.
func ListMistakes(unsolved, mistakes int) string {
	switch {
	case unsolved > 0:
		return fmt.Sprintf("%d of %d still to put right.", unsolved, mistakes)
	case mistakes > 0:
		return "Every one is put right."
	}
	return "When a review finds a losing move, it is kept here as a puzzle."
}

// ListNotAMonth refuses the spelling of a month.
func ListNotAMonth(text string) string {
	return fmt.Sprintf("%.20q is not a month; write one as 2026-01", text)
}

// ListMonth heads a page of the calendar.
func ListMonth(first time.Time) string { return first.Format("January 2006") }

// ListWeekdays heads the calendar's columns, from Monday.
func ListWeekdays() []string { return []string{"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"} }

// ListDay names a daily deal and what became of it.
func ListDay(day time.Time, state string, aided bool) string {
	name := day.Format("Monday 2 January: ") + state
	if aided {
		return name + ", aided"
	}
	return name
}

// ListMonthSummary sums up a month of daily deals, and any streak.
func ListMonthSummary(first time.Time, won, lost, missed, streak int) string {
	if won+lost+missed == 0 && streak <= 1 {
		return "Each day has a deal that can be won, and it is the same for everyone."
	}
	text := fmt.Sprintf("%s: %d won, %d lost, %d missed.", first.Format("January"), won, lost, missed)
	if streak > 1 {
		text += fmt.Sprintf(" You have won %d days in a row.", streak)
	}
	return text
}

// These label a player's statistics.
const (
	FigurePlayed      = "Played"
	FigureWon         = "Won"
	FigureLost        = "Lost"
	FigureAbandoned   = "Abandoned"
	FigureImpossible  = "Impossible"
	FigureInHand      = "In hand"
	FigureWinRate     = "Win rate"
	FigureStreak      = "Streak"
	FigureBestStreak  = "Best streak"
	FigureBestTime    = "Best time"
	FigureFewestMoves = "Fewest moves"
	// FigureNone stands for a figure that no game gives yet.
	FigureNone = "none"
)
