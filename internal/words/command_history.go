package words

import "fmt"

// What games and stats print. Tabs part the headings of the list of games.
const (
	GamesColumns     = "ID\tSTARTED\tGAME\tRULES\tDEAL\tOUTCOME\tMOVES\tTIME\tHELP"
	GamesTypedLayout = "layout"
	StatsAll         = "All"
	StatsUnaided     = "Unaided"
	StatsAided       = "Aided"
	GiveStatsStart   = "give a date such as 2026-01-31, or now, or never"
)

// GamesDaily names a daily deal in the list of games.
func GamesDaily(date string) string { return fmt.Sprintf("daily %s", date) }
