// Package browse sets out the player's history: puzzles, the calendar of daily deals, past games and statistics.
package browse

import (
	"cmp"
	"errors"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

var tabs = []struct {
	name  protocol.Tab
	label string
}{
	{protocol.PuzzlesTab, words.ListPuzzles},
	{protocol.CalendarTab, words.ListDailyDeals},
	{protocol.GamesTab, words.ListPastGames},
}

// List makes the listing that a query names. Puzzles and the calendar are those of one game.
func List(source history.Source, q protocol.Query, g game.Game, today time.Time) (listing protocol.Listing, err error) {
	q.Tab = cmp.Or(q.Tab, protocol.PuzzlesTab)
	switch q.Tab {
	case protocol.PuzzlesTab:
		listing = listPuzzles(source, q, g, today)
	case protocol.CalendarTab:
		listing, err = listMonth(source, q, g, today)
	case protocol.GamesTab:
		listing, err = listGames(source, q, today)
	default:
		err = errors.New(words.ListUnknown(string(q.Tab)))
	}
	listing.Tabs.Label = words.ListShow
	for _, tab := range tabs {
		other := protocol.Query{Tab: tab.name, Filter: history.Filter{Game: q.Game}}
		listing.Tabs.Options = append(listing.Tabs.Options, option(other, tab.label, string(tab.name), q.Tab == tab.name))
		if q.Tab == tab.name {
			listing.Title = tab.label
		}
	}
	return listing, err
}

// option opens a listing from its top.
func option(q protocol.Query, label, word string, chosen bool) protocol.Action {
	q.Skip = 0
	action := q.Offer(label, word)
	action.Primary = chosen
	return action
}

func gameChooser(q protocol.Query, chosen string) protocol.Chooser {
	chooser := protocol.Chooser{Label: words.ListGame}
	q.Rules = ""
	q.Ranks = 0
	for _, g := range games.All() {
		q.Game = g.About().Name
		chooser.Options = append(chooser.Options, option(q, g.About().Title, q.Game, q.Game == chosen))
	}
	return chooser
}
