package play

import (
	"fmt"
	"strconv"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
)

// Month is a page of the calendar of daily deals. Its weeks begin on Monday.
type Month struct {
	Title    string   `json:"title"`
	Weekdays []string `json:"weekdays"`
	Blanks   int      `json:"blanks"` // places before its first day
	Days     []Day    `json:"days"`
	Key      string   `json:"key"` // what the signs mean
}

// Day is one daily deal. One that is to come has no command.
type Day struct {
	Label   string           `json:"label"` // "25"
	Name    string           `json:"name"`  // "Friday 25 December: won"
	State   history.DayState `json:"state"`
	Sign    string           `json:"sign"` // for its state, so that colour is not needed
	Today   bool             `json:"today,omitempty"`
	Command *Command         `json:"command,omitempty"`
}

const monthLayout = "2006-01"

var daySigns = map[history.DayState]string{history.DayWon: "✓", history.DayLost: "×", history.DayBegun: "…", history.DayMissed: "·"}

func (s *Session) showMonth(listing *Listing, g game.Game, q Query, now time.Time) error {
	if q.Month == "" {
		q.Month = now.Format(monthLayout)
	}
	first, err := time.Parse(monthLayout, q.Month)
	if err != nil {
		return fmt.Errorf("%.20q is not a month; write one as 2026-01", q.Month)
	}
	dailies, _ := history.ReadDailies(s.History, g.About().Name) // with no history, the deals can still be played
	month := &Month{
		Title: first.Format("January 2006"), Weekdays: []string{"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"},
		Blanks: (int(first.Weekday()) + 6) % 7, Key: "✓ won   × lost   … begun   · missed",
	}
	today, counts := now.Format(time.DateOnly), map[history.DayState]int{}
	for day := first; day.Month() == first.Month(); day = day.AddDate(0, 0, 1) {
		date := day.Format(time.DateOnly)
		state := dailies.State(date, today)
		item := Day{Label: strconv.Itoa(day.Day()), Name: day.Format("Monday 2 January: ") + string(state), State: state, Sign: daySigns[state], Today: date == today}
		if played, found := dailies[date]; found {
			item.Command = &Command{Do: Reopen, ID: played.ID}
			if played.Aided {
				item.Name += ", aided"
			}
		} else if state != history.DayToCome {
			item.Command = &Command{Do: Deal, Setup: game.Setup{Game: g.About().Name}, Name: DailyDeal, Date: date}
		}
		month.Days = append(month.Days, item)
		counts[state]++
	}
	listing.Month = month
	listing.Text = fmt.Sprintf("%s: %d won, %d lost, %d missed.", first.Format("January"), counts[history.DayWon], counts[history.DayLost], counts[history.DayMissed])
	if streak := dailies.Streak(now); streak > 1 {
		listing.Text += fmt.Sprintf(" You have won %d days in a row.", streak)
	}
	turn := func(label, word string, months int) {
		other := q
		other.Month = first.AddDate(0, months, 0).Format(monthLayout)
		listing.Actions = append(listing.Actions, other.action(label, word))
	}
	if days, _ := analysis.ParseDay(first.Format(time.DateOnly)); days > 0 {
		turn("Earlier", "earlier", -1)
	}
	if q.Month < now.Format(monthLayout) {
		turn("Later", "later", 1)
	}
	return nil
}
