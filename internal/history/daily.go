package history

import (
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/localtime"
	"github.com/patience/patience/internal/record"
)

// Dailies is a player's history at one game's daily deals. Dates are written as 2026-01-31.
type Dailies struct {
	Games      map[string]Summary // the best that was played at each day's deal, under any rules, by date
	firstVisit string             // the local date of the first deal of any kind; empty if there has been none
}

// ReadDailies finds the daily deals of one kind of game in which a move was made.
func ReadDailies(source Source, kind string) (Dailies, error) {
	deals, err := readDeals(source)
	rank := map[game.Outcome]int{game.Playing: 1, game.Lost: 2, game.Won: 3}
	dailies := Dailies{Games: map[string]Summary{}}
	if len(deals) > 0 {
		dailies.firstVisit = localtime.Of(deals[0].begun()).Format(time.DateOnly)
	}
	for _, s := range listOf(deals, Filter{Game: kind, Daily: true}) { // of equals, the earliest stands, as it does in the statistics
		if rank[s.Outcome] >= rank[dailies.Games[s.Daily].Outcome] {
			dailies.Games[s.Daily] = s
		}
	}
	return dailies, err
}

// DayState is what became of a day's deal.
type DayState string

// The states of a day.
const (
	DayWon      DayState = "won"
	DayLost     DayState = "lost"
	DayBegun    DayState = "begun"
	DayMissed   DayState = "missed"
	DayUnplayed DayState = "not played" // it came before the player's first visit
	DayWaiting  DayState = "waiting"    // it is today's
	DayToCome   DayState = "to come"
)

// State says what became of the deal of a date.
func (d Dailies) State(date, today string) DayState {
	switch outcome := d.Games[date].Outcome; {
	case outcome == game.Won:
		return DayWon
	case outcome == game.Lost:
		return DayLost
	case outcome == game.Playing:
		return DayBegun
	case date < today && (d.firstVisit == "" || date < d.firstVisit):
		return DayUnplayed
	case date < today:
		return DayMissed
	case date == today:
		return DayWaiting
	}
	return DayToCome
}

// Streak counts the days won in a row up to today. A deal that can still be won today does not end it.
func (d Dailies) Streak(today time.Time) (days int) {
	day := time.Date(today.Year(), today.Month(), today.Day(), 0, 0, 0, 0, time.UTC)
	if outcome := d.Games[day.Format(time.DateOnly)].Outcome; outcome == "" || outcome == game.Playing {
		day = day.AddDate(0, 0, -1)
	}
	for ; d.Games[day.Format(time.DateOnly)].Outcome == game.Won; day = day.AddDate(0, 0, -1) {
		days++
	}
	return days
}

// Resume returns the stored game that asking again for a daily deal should take up:
// the one last played. It returns fresh itself if there is none.
func Resume(source Source, fresh *record.Table) *record.Table {
	wanted := fresh.Record()
	if wanted.Daily == "" {
		return fresh
	}
	start := wanted.StartIdentity()
	var best record.Record
	_ = source.Each(func(r record.Record) { // the save that follows reports a history that fails
		if r.Deal != wanted.Deal || r.Daily != wanted.Daily || r.StartIdentity() != start {
			return
		}
		if betterToResume(r, best) {
			best = r
		}
	})
	if t, err := source.Load(best.ID); err == nil {
		return t
	}
	return fresh
}

// betterToResume prefers a try in which a move was made, and then the one that was saved last.
func betterToResume(try, other record.Record) bool {
	if try.Moved() != other.Moved() {
		return try.Moved()
	}
	return savedAfter(try, other)
}
