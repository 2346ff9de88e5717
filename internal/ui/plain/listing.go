package plain

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

func historyCommands() []command {
	return []command{
		{"puzzle", "", "GAME WHICH", words.PlainHelpPuzzle(words.Commas(protocol.PuzzleNames())), (*console).puzzle},
		{"puzzles", "", "GAME", words.PlainHelpPuzzles, browsing(protocol.PuzzlesTab)},
		{"daily", "", "GAME DATE", words.PlainHelpDaily, (*console).daily},
		{"calendar", "", "GAME MONTH", words.PlainHelpCalendar, browsing(protocol.CalendarTab)},
		{"games", "", "FILTERS", words.PlainHelpGames, browsing(protocol.GamesTab)},
		{"open", "", "NUMBER HOW", words.PlainHelpOpen, (*console).open},
		{"share", "", "", words.PlainHelpShare, func(g *console, _ []string) error { return g.do(protocol.Command{Do: protocol.Share}) }},
	}
}

// takeGame takes a game's name out of the words, and joins the others.
func takeGame(typed []string) (name, rest string) {
	for _, word := range typed {
		if g, err := games.Find(word); err == nil {
			name = g.About().Name
		} else {
			rest = strings.TrimSpace(rest + " " + word)
		}
	}
	return name, rest
}

func (g *console) puzzle(typed []string) error {
	name, which := takeGame(typed)
	return g.do(protocol.Command{Do: protocol.Puzzle, Setup: game.Setup{Game: name}, Name: which})
}

func (g *console) daily(typed []string) error {
	name, date := takeGame(typed)
	if name == "" {
		name = g.Table.Setup().Game
	}
	return g.do(protocol.Command{Do: protocol.Deal, Setup: game.Setup{Game: name}, Name: protocol.DailyDeal, Date: date})
}

// browsing takes each word as the option that it names.
func browsing(tab protocol.Tab) func(*console, []string) error {
	return func(g *console, typed []string) error {
		name, rest := takeGame(typed)
		c := protocol.Command{Do: protocol.Browse, Query: &protocol.Query{Tab: tab, Filter: history.Filter{Game: name}}}
		if tab == protocol.CalendarTab {
			c.Query.Month, rest = rest, ""
		}
		for word := range strings.FieldsSeq(strings.ToLower(rest)) {
			reply, err := g.Do(c)
			if err != nil {
				return err
			}
			var options []protocol.Action
			for _, chooser := range reply.Listing.Choosers {
				options = append(options, slices.DeleteFunc(chooser.Options, func(a protocol.Action) bool { return a.Word == "any" })...)
			}
			i := slices.IndexFunc(options, func(a protocol.Action) bool { return a.Word == word })
			if i < 0 {
				known := make([]string, len(options))
				for i, option := range options {
					known[i] = option.Word
				}
				return errors.New(words.PlainNotOneOf(word, strings.Join(known, ", ")))
			}
			c = options[i].Command
		}
		return g.do(c)
	}
}

func (g *console) sayListing(listing protocol.Listing) {
	g.say(listing.Text)
	g.listed = listing.Items
	if listing.Month != nil {
		g.sayMonth(*listing.Month)
	}
	for i, item := range listing.Items {
		g.say(fmt.Sprintf("%d. %s. %s", i+1, item.Title, item.Detail))
	}
	how := ""
	if len(listing.Items) > 0 {
		how = words.PlainHowToOpen
		if len(listing.Items[0].Actions) > 1 {
			how = words.PlainHowToOpenOrReview
		}
	} else if listing.Month != nil {
		how = words.PlainHowToPlayDaily
	}
	g.speak(protocol.Speech{Text: how, Actions: listing.Actions})
}

func (g *console) sayMonth(month protocol.Month) {
	for _, state := range []history.DayState{history.DayWon, history.DayLost, history.DayBegun, history.DayMissed, history.DayUnplayed, history.DayWaiting} {
		var days []string
		for _, day := range month.Days {
			if day.State == state {
				days = append(days, day.Label)
			}
		}
		if days != nil {
			g.say(words.PlainDays(string(state), days))
		}
	}
}

func (g *console) open(typed []string) error {
	if len(typed) == 0 {
		return errors.New(words.PlainWhichToOpen)
	}
	c := protocol.Command{Do: protocol.Reopen, ID: typed[0], Name: strings.ToLower(strings.Join(typed[1:], " "))}
	// One or two digits are a place in the list, and never the start of an id.
	if number, err := strconv.Atoi(typed[0]); err == nil && len(typed[0]) <= 2 {
		if number < 1 || number > len(g.listed) {
			return errors.New(words.PlainNotInList(number))
		}
		listed := g.listed[number-1].Actions[0].Command
		c.ID = listed.ID
		if listed.Do != protocol.Reopen {
			c = listed
		}
	}
	return g.do(c)
}

// countFrom starts the statistics afresh, and reads them out.
func (g *console) countFrom(typed []string) error {
	c := protocol.Command{Do: protocol.CountFrom, Date: strings.Join(typed, " ")}
	if strings.EqualFold(c.Date, protocol.AllGames) {
		c = protocol.Command{Do: protocol.CountFrom, Name: protocol.AllGames}
	}
	if err := g.do(c); err != nil {
		return err
	}
	return g.statistics()
}
