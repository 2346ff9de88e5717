package protocol

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
)

// Listing is a page of the player's history, which a face shows in front of the table.
type Listing struct {
	Title    string    `json:"title"`
	Tabs     Chooser   `json:"tabs"`
	Choosers []Chooser `json:"choosers"`
	Text     string    `json:"text"`
	Month    *Month    `json:"month,omitempty"`
	Items    []Item    `json:"items,omitempty"`
	// Numbered has a command that takes a number that the player types, as its Name.
	Numbered *Action  `json:"numbered,omitempty"`
	Actions  []Action `json:"actions,omitempty"`
}

// Chooser is a choice among other listings. The Primary option is the one on show.
type Chooser struct {
	Label   string   `json:"label"`
	Options []Action `json:"options"`
}

// Item is a game or a puzzle in a list. Its first action opens it.
type Item struct {
	Title   string       `json:"title"`
	Detail  string       `json:"detail"`
	Outcome game.Outcome `json:"outcome,omitempty"`
	Actions []Action     `json:"actions"`
}

// Month is a page of the calendar of daily deals. Its weeks begin on Monday.
type Month struct {
	Title    string   `json:"title"`
	Weekdays []string `json:"weekdays"`
	// Blanks counts the places before its first day.
	Blanks int   `json:"blanks"`
	Days   []Day `json:"days"`
	// Key says what the signs mean.
	Key string `json:"key"`
}

// Day is one daily deal. One that is still to come has no command.
type Day struct {
	// Label is short, as in "25", and Name is whole, as in "Friday 25 December: won".
	Label string           `json:"label"`
	Name  string           `json:"name"`
	State history.DayState `json:"state"`
	// Sign stands for the state, so that colour is not needed.
	Sign    string   `json:"sign"`
	Today   bool     `json:"today,omitempty"`
	Command *Command `json:"command,omitempty"`
}

// Query names a listing.
type Query struct {
	Tab Tab `json:"tab,omitempty"`
	history.Filter
	// Skip is how many games come before the first that is listed.
	Skip int `json:"skip,omitempty"`
	// Month is written as MonthLayout.
	Month string `json:"month,omitempty"`
}

// MonthLayout spells a query's month for package time.
const MonthLayout = "2006-01"

// Offer makes the action that opens the listing.
func (q Query) Offer(label, word string) Action {
	return Action{Label: label, Word: word, Command: Command{Do: Browse, Query: &q}}
}

// Tab is a kind of listing.
type Tab string

// The tabs.
const (
	PuzzlesTab  Tab = "puzzles"
	CalendarTab Tab = "calendar"
	GamesTab    Tab = "games"
)

// Figure is one line of a player's statistics.
type Figure struct {
	Label   string `json:"label"`
	All     string `json:"all"`
	Unaided string `json:"unaided"`
	Aided   string `json:"aided"`
	// Headline says that a face which sums the statistics up shows this figure.
	Headline bool `json:"headline,omitempty"`
}
