package browse

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

var daySigns = map[history.DayState]string{history.DayWon: "✓", history.DayLost: "×", history.DayBegun: "…", history.DayMissed: "·"}

func listMonth(source history.Source, q protocol.Query, g game.Game, now time.Time) (protocol.Listing, error) {
	listing := protocol.Listing{Choosers: []protocol.Chooser{gameChooser(q, g.About().Name)}}
	thisMonth := now.Format(protocol.MonthLayout)
	q.Month = cmp.Or(q.Month, thisMonth)
	first, err := time.Parse(protocol.MonthLayout, q.Month)
	if err != nil {
		return listing, errors.New(words.ListNotAMonth(q.Month))
	}
	dailies, _ := history.ReadDailies(source, g.About().Name) // With no history, the deals can still be played.
	listing.Month = &protocol.Month{
		Title:    words.ListMonth(first),
		Weekdays: words.ListWeekdays(),
		Blanks:   (int(first.Weekday()) + 6) % 7,
		Key:      words.ListCalendarSigns,
	}
	counts := map[history.DayState]int{}
	for date := first; date.Month() == first.Month(); date = date.AddDate(0, 0, 1) {
		day := listDay(dailies, g, date, now)
		listing.Month.Days = append(listing.Month.Days, day)
		counts[day.State]++
	}
	listing.Text = words.ListMonthSummary(first, counts[history.DayWon], counts[history.DayLost], counts[history.DayMissed], dailies.Streak(now))

	offerMonth := func(label, word string, monthsOn int) {
		other := q
		other.Month = first.AddDate(0, monthsOn, 0).Format(protocol.MonthLayout)
		listing.Actions = append(listing.Actions, other.Offer(label, word))
	}
	if daysSinceFirstDeal, _ := analysis.ParseDay(first.Format(time.DateOnly)); daysSinceFirstDeal > 0 {
		offerMonth(words.ListEarlier, "earlier", -1)
	}
	if q.Month < thisMonth {
		offerMonth(words.ListLater, "later", 1)
	}
	return listing, nil
}

func listDay(dailies history.Dailies, g game.Game, when, now time.Time) protocol.Day {
	date, today := when.Format(time.DateOnly), now.Format(time.DateOnly)
	state := dailies.State(date, today)
	played, found := dailies.Games[date]
	day := protocol.Day{
		Label: strconv.Itoa(when.Day()),
		Name:  words.ListDay(when, string(state), played.Aided),
		State: state,
		Sign:  daySigns[state],
		Today: date == today,
	}
	if found {
		day.Command = &protocol.Command{Do: protocol.Reopen, ID: played.ID}
	} else if state != history.DayToCome {
		day.Command = &protocol.Command{Do: protocol.Deal, Setup: game.Setup{Game: g.About().Name}, Name: protocol.DailyDeal, Date: date}
	}
	return day
}
