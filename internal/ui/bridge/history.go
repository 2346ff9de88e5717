package bridge

import (
	"bytes"
	"slices"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/record"
)

// recentGames is how many games the statistics list by name.
const recentGames = 12

// summary is enough to name a game in a list.
type summary struct {
	ID      string       `json:"id"`
	Title   []string     `json:"title"`
	Moves   int          `json:"moves"`
	Result  game.Outcome `json:"result,omitempty"`
	Updated int64        `json:"updated"` // in Unix milliseconds
}

type figures struct {
	record.Statistics
	Heading string        `json:"heading"`
	Figures []play.Figure `json:"figures"`
}

func statistics(history play.History) (any, error) {
	var tally record.Tally
	recent := []summary{}
	err := history.Each(func(r record.Record) {
		tally.Add(r)
		g, unknown := games.Find(r.Game)
		if unknown != nil || len(r.Moves)+len(r.Undone) == 0 && r.Layout == nil {
			return
		}
		entry := summary{r.ID, play.Title(g.About(), r), max(len(r.Moves), r.Result.Moves), r.Result.Outcome, r.Updated.UnixMilli()}
		at, _ := slices.BinarySearchFunc(recent, entry, func(a, b summary) int { return int(min(max(b.Updated-a.Updated, -1), 1)) })
		recent = slices.Insert(recent, at, entry)
		recent = recent[:min(len(recent), recentGames)]
	})
	sets := []figures{}
	for _, stats := range tally.Statistics() {
		heading, rows := play.Figures(stats)
		sets = append(sets, figures{stats, heading, rows})
	}
	return struct {
		Statistics []figures `json:"statistics"`
		Recent     []summary `json:"recent"`
		Warnings   []string  `json:"warnings,omitempty"`
	}{sets, recent, history.Warnings()}, err
}

func export(history play.History) (any, error) {
	var text strings.Builder
	count, err := history.Export(&text)
	return struct {
		Text     string   `json:"text"`
		Games    int      `json:"games"`
		Warnings []string `json:"warnings,omitempty"`
	}{text.String(), count, history.Warnings()}, err
}

// importFile takes every sound record of a file, and names the faults of the others.
func importFile(history play.History, file []byte) any {
	count, err := history.Import(bytes.NewReader(file))
	answer := struct {
		record.Imported
		Faults string `json:"faults,omitempty"`
	}{Imported: count}
	if err != nil {
		answer.Faults = err.Error()
	}
	return answer
}
