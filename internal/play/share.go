package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
)

// Sharing is a result as one line, and the link by which a friend can try the same cards. Neither holds a move of the player's.
type Sharing struct {
	Text string `json:"text"`
	Link string `json:"link"`
}

// Sharing puts the game in hand in a line.
func (s *Session) Sharing() Sharing {
	r := s.Table.Notes()
	text := "Patience: " + strings.Join(Title(s.Table.Game().About(), r), ", ") + "."
	if r.Puzzle.Mistake != "" {
		text = "Patience: " + s.Table.Game().About().Title + ", where I went wrong."
	}
	switch end := r.Result; {
	case s.Visiting || end.Outcome == "":
	case r.Puzzle.Is() && end.Outcome == game.Won:
		text += " Solved " + puzzleResult(r) + "."
	case end.Outcome == game.Won:
		text += fmt.Sprintf(" Won in %s and %s, %s.", Count(end.Moves, "move"), Clock(end.Played), aidedWord(end.Aided))
	case !r.Puzzle.Is():
		text += fmt.Sprintf(" Lost after %s.", Count(end.Moves, "move"))
	}
	return Sharing{text, games.StartLink(s.Table)}
}

// Line is for a face with no address of its own: the command that opens the link stands in for one.
func (sharing Sharing) Line(game string) string {
	return sharing.Text + " patience play " + game + " " + sharing.Link
}

func (s *Session) share(Command) (Reply, error) { return Reply{Share: new(s.Sharing())}, nil }

// dailyActions follow the end of a daily deal, in place of the offer of another.
func (s *Session) dailyActions(actions []Action) []Action {
	r := s.Table.Notes()
	if r.Daily == "" || s.Table.Position().Outcome() == game.Playing {
		return actions
	}
	calendar := Query{Tab: CalendarTab, Month: r.Daily[:len(monthLayout)]}.action("Calendar", "days")
	others := slices.DeleteFunc(actions, func(a Action) bool { return a.Command.Do == Again })
	return append(others, offer("Share", Share).primary(), calendar)
}
