package browse

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/localtime"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

const gamesOnAPage = 20

func listGames(source history.Source, q protocol.Query, today time.Time) (protocol.Listing, error) {
	all, err := history.List(source, history.Filter{})
	if err != nil {
		return protocol.Listing{}, err
	}
	listing := protocol.Listing{Choosers: []protocol.Chooser{anyGameChooser(q), rulesChooser(q, all), resultChooser(q), helpChooser(q)}}
	if len(all) == 0 {
		listing.Text = words.ListNoGames
		return listing, nil
	}
	chosen := slices.DeleteFunc(all, func(summary history.Summary) bool { return !q.Passes(summary) })
	if len(chosen) == 0 {
		listing.Text = words.ListNoneLikeThat
		return listing, nil
	}
	from := min(max(q.Skip, 0), len(chosen)-1)
	to := min(from+gamesOnAPage, len(chosen))
	listing.Text = words.ListGames(from+1, to, len(chosen))
	for _, summary := range chosen[from:to] {
		listing.Items = append(listing.Items, gameItem(summary, today))
	}
	if to < len(chosen) {
		q.Skip = to
		listing.Actions = append(listing.Actions, q.Offer(words.ListEarlier, "earlier"))
	}
	if from > 0 {
		q.Skip = max(from-gamesOnAPage, 0)
		listing.Actions = append(listing.Actions, q.Offer(words.ListLater, "later"))
	}
	return listing, nil
}

func anyGameChooser(q protocol.Query) protocol.Chooser {
	chooser := gameChooser(q, q.Game)
	anyGame := q
	anyGame.Game = ""
	chooser.Options = slices.Insert(chooser.Options, 0, option(anyGame, words.ListAny, "any", q.Game == ""))
	return chooser
}

// rulesChooser offers only the rules that have been played.
func rulesChooser(q protocol.Query, all []history.Summary) protocol.Chooser {
	offered := map[string]bool{"": true, q.Rules: true}
	for _, summary := range all {
		if q.Game == "" || q.Game == summary.Game {
			offered[summary.Rules] = true
		}
	}
	chooser := protocol.Chooser{Label: words.ListRules}
	for _, rules := range slices.Sorted(maps.Keys(offered)) {
		other := q
		other.Rules = rules
		chooser.Options = append(chooser.Options, option(other, cmp.Or(rules, words.ListAny), cmp.Or(rules, "any"), q.Rules == rules))
	}
	return chooser
}

func resultChooser(q protocol.Query) protocol.Chooser {
	other := q
	other.Outcome = ""
	chooser := protocol.Chooser{Label: words.ListResult, Options: []protocol.Action{option(other, words.ListAny, "any", q.Outcome == "")}}
	for _, outcome := range []game.Outcome{game.Won, game.Lost, game.Playing} {
		other.Outcome = outcome
		word := words.ListOutcome(string(outcome))
		chooser.Options = append(chooser.Options, option(other, words.Capital(word), word, q.Outcome == outcome))
	}
	return chooser
}

func helpChooser(q protocol.Query) protocol.Chooser {
	other := q
	other.Aided = nil
	chooser := protocol.Chooser{Label: words.ListHelp, Options: []protocol.Action{option(other, words.ListAny, "any", q.Aided == nil)}}
	for _, aided := range []bool{false, true} {
		other.Aided = &aided
		word := words.AidedOrNot(aided)
		chooser.Options = append(chooser.Options, option(other, words.Capital(word), word, q.Aided != nil && *q.Aided == aided))
	}
	return chooser
}

func gameItem(summary history.Summary, today time.Time) protocol.Item {
	named := record.Record{Daily: summary.Daily, Difficulty: summary.Difficulty}
	named.Setup = game.Setup{Rules: summary.Rules, Ranks: summary.Ranks, Deal: summary.Deal, Real: summary.Real}
	if summary.Layout {
		named.Layout = [][]card.Card{}
	}
	about := game.About{Title: summary.Game}
	if g, err := games.Find(summary.Game); err == nil {
		about = g.About()
	}
	reopen := func(label, word, how string) protocol.Action {
		return protocol.Action{Label: label, Word: word, Command: protocol.Command{Do: protocol.Reopen, ID: summary.ID, Name: how}}
	}
	return protocol.Item{
		Title:   words.Commas(title.Parts(about, named)),
		Detail:  words.ListGameDetail(string(history.Listed(summary.Standing)), summary.Aided, summary.Moves, duration(summary.Seconds), localtime.Of(summary.Started), today),
		Outcome: summary.Outcome,
		Actions: []protocol.Action{
			reopen(words.ListOpen, "open", ""),
			reopen(words.LabelReview, protocol.ToReview, protocol.ToReview),
			reopen(words.ListReplay, protocol.ToReplay, protocol.ToReplay),
		},
	}
}

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
