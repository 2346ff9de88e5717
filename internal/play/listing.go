package play

import (
	"cmp"
	"fmt"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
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
	Numbered *Action   `json:"numbered,omitempty"` // its command takes a number that the player types, as its Name
	Actions  []Action  `json:"actions,omitempty"`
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

// Query names a listing.
type Query struct {
	Tab string `json:"tab,omitempty"`
	history.Filter
	Skip  int    `json:"skip,omitempty"`  // how many games come before the first that is listed
	Month string `json:"month,omitempty"` // as 2026-01
}

// The tabs.
const (
	PuzzlesTab  = "puzzles"
	CalendarTab = "calendar"
	GamesTab    = "games"
)

func (q Query) action(label, word string) Action {
	return Action{Label: label, Word: word, Command: Command{Do: Browse, Query: &q}}
}

// option is the same listing with one thing changed, from its top.
func (q Query) option(label, word string, chosen bool, change func(*Query)) Action {
	q.Skip = 0
	change(&q)
	action := q.action(label, word)
	action.Primary = chosen
	return action
}

func (s *Session) browse(c Command) (Reply, error) {
	s.saveFirst()
	q := *firstOf(c.Query, &Query{})
	q.Tab = cmp.Or(q.Tab, PuzzlesTab)
	g, err := s.chosenGame(q.Game)
	if err != nil {
		return Reply{}, err
	}
	listing := &Listing{Tabs: Chooser{Label: "Show"}}
	for _, tab := range [][2]string{{PuzzlesTab, "Puzzles"}, {CalendarTab, "Daily deals"}, {GamesTab, "Past games"}} {
		listing.Tabs.Options = append(listing.Tabs.Options, Query{Filter: history.Filter{Game: q.Game}}.option(tab[1], tab[0], q.Tab == tab[0], func(q *Query) { q.Tab = tab[0] }))
		if q.Tab == tab[0] {
			listing.Title = tab[1]
		}
	}
	switch q.Tab {
	case PuzzlesTab:
		listing.Choosers = []Chooser{gameChooser(q, g.About().Name)}
		s.listPuzzles(listing, g, c.today())
	case CalendarTab:
		listing.Choosers = []Chooser{gameChooser(q, g.About().Name)}
		err = s.showMonth(listing, g, q, c.today())
	case GamesTab:
		err = s.listGames(listing, q, c.today())
	default:
		err = fmt.Errorf("there is no list called %.20q", q.Tab)
	}
	return Reply{Listing: listing}, err
}

func gameChooser(q Query, chosen string) Chooser {
	chooser := Chooser{Label: "Game"}
	for _, g := range games.All() {
		name := g.About().Name
		chooser.Options = append(chooser.Options, q.option(g.About().Title, name, name == chosen, func(q *Query) { q.Game, q.Rules, q.Ranks = name, "", 0 }))
	}
	return chooser
}
