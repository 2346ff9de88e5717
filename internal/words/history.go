package words

import (
	"fmt"
	"strings"
	"time"
)

// What is said of the stored games.
const (
	NotSavedHere        = "it was cut short, or was not saved here under this name (patience import takes such a file)"
	LockHeldTooLong     = "another copy of patience has held its lock for too long"
	NotAStatisticsStart = "give a date such as 2026-01-31"
	NoDataDirectory     = "there is no data directory"
	NoGamesYet          = "No games yet. Start one with: patience play"
	NoStoredGame        = "no stored game has an id that begins"
)

// Two of the labels of the statistics.
const (
	FigureMeanTime  = "Mean time"
	FigureMeanMoves = "Mean moves"
)

// NoGameHasID refuses an ID that no game can have.
func NoGameHasID(id string) string { return fmt.Sprintf("no game has the ID %.40q", id) }

// AmbiguousID says that the start of an ID fits several games, and names the first few.
func AmbiguousID(start string, ids []string) string {
	const mostNamed = 5
	named := strings.Join(ids[:min(len(ids), mostNamed)], ", ")
	if len(ids) > mostNamed {
		named += " and others"
	}
	return fmt.Sprintf("%q begins the ids of %d games (%s); give more of it", start, len(ids), named)
}

// NoLastGame says that no game of a kind has been played, or none at all if the kind is empty.
func NoLastGame(kind string) string {
	if kind == "" {
		return "there is no last game: no game has been played yet"
	}
	return "there is no last game: no game of " + kind + " has been played yet"
}

// StoredGameName names a game that is not kept in a file.
func StoredGameName(id string) string { return "the stored game " + id }

// StoredGameProblem says why a game could not be opened, and where it was moved to, if anywhere.
func StoredGameProblem(name, movedTo, cause string) string {
	text := fmt.Sprintf("%s is damaged, and was set aside as %s: %s", name, movedTo, cause)
	if movedTo == "" {
		text = fmt.Sprintf("%s cannot be opened, and was left as it is: %s", name, cause)
	}
	return Printable(text) // a file's name may hold escape codes
}

// CannotSaveIn comes before the cause.
func CannotSaveIn(folder string) string { return "cannot save in " + folder }

// CannotReadGamesIn comes before the cause.
func CannotReadGamesIn(folder string) string { return "cannot read the games in " + folder }

// HomeIsAFile refuses a data directory that is not one.
func HomeIsAFile(path string) string {
	return "cannot keep games in " + path + ": it is a file, not a folder; set PATIENCE_HOME to a folder"
}

// StatisticsSince stands above statistics that have started afresh, or in their place if they count no game yet.
func StatisticsSince(start time.Time, anyPlayed bool) string {
	date := start.Format("2 January 2006, 15:04")
	if anyPlayed {
		return "Counting the deals begun since " + date + "."
	}
	return "No game has been begun since " + date + ", from when these statistics count."
}

// RecordAtLine comes before the fault of one record in a stream.
func RecordAtLine(line int) string { return fmt.Sprintf("the record at line %d", line) }

// ImportGaveUp says where an import stopped reading.
func ImportGaveUp(line, faulty int) string {
	return fmt.Sprintf("stopped at line %d, after %d faulty records", line, faulty)
}
