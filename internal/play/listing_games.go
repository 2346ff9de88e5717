package play

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

const (
	gamesAtATime = 20
	replay       = "replay"
)

func (s *Session) listGames(listing *Listing, q Query, today time.Time) error {
	all, err := history.List(s.History, history.Filter{})
	if err != nil {
		return err
	}
	listing.Choosers = gameFilters(q, all)
	played := len(all)
	list := slices.DeleteFunc(all, func(summary record.Summary) bool { return !q.Passes(summary) })
	from := min(max(q.Skip, 0), max(len(list)-1, 0))
	to := min(from+gamesAtATime, len(list))
	for _, summary := range list[from:to] {
		listing.Items = append(listing.Items, gameItem(summary, today))
	}
	switch {
	case played == 0:
		listing.Text = "No game has been played yet. A deal is listed from its first move."
	case len(list) == 0:
		listing.Text = "None of your games is like that."
	case to-from == len(list):
		listing.Text = Count(len(list), "game") + "."
	default:
		listing.Text = fmt.Sprintf("%s to %s of %s, the newest first.", grouped(int64(from+1)), grouped(int64(to)), Count(len(list), "game"))
	}
	turn := func(label string, skip int) {
		q.Skip = skip
		listing.Actions = append(listing.Actions, q.action(label, strings.ToLower(label)))
	}
	if to < len(list) {
		turn("Earlier", to)
	}
	if from > 0 {
		turn("Later", max(from-gamesAtATime, 0))
	}
	return nil
}

// gameFilters offers only the rules that have been played.
func gameFilters(q Query, all []record.Summary) []Chooser {
	kinds := gameChooser(q, q.Game)
	kinds.Options = slices.Insert(kinds.Options, 0, q.option("Any", "any", q.Game == "", func(q *Query) { q.Game = "" }))

	played := map[string]bool{}
	for _, summary := range all {
		if q.Game == "" || q.Game == summary.Game {
			played[summary.Rules] = true
		}
	}
	rules := Chooser{Label: "Rules"}
	played[""], played[q.Rules] = true, true
	for _, name := range slices.Sorted(maps.Keys(played)) {
		rules.Options = append(rules.Options, q.option(cmp.Or(name, "Any"), cmp.Or(name, "any"), q.Rules == name, func(q *Query) { q.Rules = name }))
	}

	results := Chooser{Label: "Result"}
	for _, outcome := range []game.Outcome{"", game.Won, game.Lost, game.Playing} {
		word := cmp.Or(outcomeWord(outcome), "any")
		results.Options = append(results.Options, q.option(capital(word), word, q.Outcome == outcome, func(q *Query) { q.Outcome = outcome }))
	}

	help := Chooser{Label: "Help", Options: []Action{q.option("Any", "any", q.Aided == nil, func(q *Query) { q.Aided = nil })}}
	for _, aided := range []bool{false, true} {
		word := aidedWord(aided)
		help.Options = append(help.Options, q.option(capital(word), word, q.Aided != nil && *q.Aided == aided, func(q *Query) { q.Aided = &aided }))
	}
	return []Chooser{kinds, rules, results, help}
}

func capital(word string) string { return strings.TrimSuffix(Sentence(word), ".") }

func outcomeWord(outcome game.Outcome) string {
	if outcome == game.Playing {
		return "unfinished"
	}
	return string(outcome)
}

func aidedWord(aided bool) string {
	if aided {
		return "aided"
	}
	return "unaided"
}

func gameItem(summary record.Summary, today time.Time) Item {
	named := record.Record{Daily: summary.Daily, Difficulty: summary.Difficulty}
	named.Setup = game.Setup{Rules: summary.Rules, Ranks: summary.Ranks, Deal: summary.Deal, Real: summary.Real}
	if summary.Layout {
		named.Layout = [][]card.Card{}
	}
	about := game.About{Title: summary.Game}
	if g, err := games.Find(summary.Game); err == nil {
		about = g.About()
	}
	day := summary.Started.Local().Format("2 Jan 2006")
	item := Item{
		Title: strings.Join(Title(about, named), ", "), Outcome: summary.Outcome,
		Detail: fmt.Sprintf("%s, %s, %s, %s. %s.", capital(outcomeWord(summary.Outcome)), aidedWord(summary.Aided),
			Count(summary.Moves, "move"), Clock(time.Duration(summary.Seconds*float64(time.Second))), strings.TrimSuffix(day, today.Format(" 2006"))),
	}
	for _, how := range []string{"", Review, replay} {
		word := cmp.Or(how, "open")
		item.Actions = append(item.Actions, Action{Label: capital(word), Word: word, Command: Command{Do: Reopen, ID: summary.ID, Name: how}})
	}
	return item
}

// reopen takes up a stored game, and then reviews or replays it if Name says so.
func (s *Session) reopen(c Command) (Reply, error) {
	if c.Name != "" && c.Name != Review && c.Name != replay {
		return Reply{}, errors.New("a game can be opened as it is, or with review or replay")
	}
	s.saveFirst()
	t, err := history.Find(s.History, c.ID, "")
	if err != nil {
		return Reply{}, err
	}
	reply := s.take(t, false)
	home := s.wayBack()
	for i := range home {
		home[i].Label = "My own game"
	}
	switch {
	case c.Name == Review:
		if t.Notes().Restarted > 0 { // the moves that were played are the ones to review
			t.Undo()
		}
		asked, _ := s.ask(Command{Do: Review})
		reply.Think, reply.Say = asked.Think, asked.Say
	case c.Name == replay:
		moves, _ := t.Line()
		at := t.Puzzle().After
		text := Count(len(moves)-at, "move") + ", from the start."
		if t.HasAids() && t.Notes().Result.Outcome == "" && s.helpWouldCount() {
			s.charge(record.HelpReview)
			text += " It shows cards that are now buried, so this game counts as aided."
		}
		s.openTimeline(Timeline{Title: "Replay", Text: text, At: at, Line: moves[at:], Actions: home})
	case home != nil && t.Position().Outcome() != game.Playing:
		rest := s.Scene().Rest
		rest.Actions = append(rest.Actions, home...)
		reply.Say = &rest
	}
	return reply, nil
}
