// Package localtime gives moments on the player's own clock, in a browser too.
package localtime

import "time"

// Of returns a moment as the player's clock showed it then.
func Of(moment time.Time) time.Time { return moment.In(zoneAt(moment)) }

// StartOfDay returns the moment at which a date, written as 2006-01-02, began for the player.
func StartOfDay(date string) (time.Time, error) {
	// The zone depends on the moment, so the date's start in UTC gives a first guess, and that gives the answer.
	start, err := time.Parse(time.DateOnly, date)
	for i := 0; i < 2 && err == nil; i++ {
		start, err = time.ParseInLocation(time.DateOnly, date, zoneAt(start))
	}
	return start, err
}
