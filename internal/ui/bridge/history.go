package bridge

import (
	"bytes"
	"slices"
	"strings"

	"github.com/patience/patience/internal/record"
)

// recentGames is how many games the statistics list by name.
const recentGames = 12

func (c *call) statistics() (any, error) {
	var tally record.Tally
	recent := []summary{}
	err := c.history.Each(func(r record.Record) {
		tally.Add(r)
		if len(r.Moves)+len(r.Undone) == 0 && r.Layout == nil {
			return
		}
		game := summarise(r)
		at := slices.IndexFunc(recent, func(other summary) bool { return other.Updated < game.Updated })
		if at < 0 {
			at = len(recent)
		}
		recent = slices.Insert(recent, at, game)
		recent = recent[:min(len(recent), recentGames)]
	})
	return struct {
		Statistics []record.Statistics `json:"statistics"`
		Recent     []summary           `json:"recent"`
		Warnings   []string            `json:"warnings,omitempty"`
	}{tally.Statistics(), recent, c.history.Warnings()}, err
}

func (c *call) export() (any, error) {
	var text strings.Builder
	count, err := c.history.Export(&text)
	return struct {
		Text     string   `json:"text"`
		Games    int      `json:"games"`
		Warnings []string `json:"warnings,omitempty"`
	}{text.String(), count, c.history.Warnings()}, err
}

// importFile takes every sound record of a file, and names the faults of the others.
func (c *call) importFile() (any, error) {
	count, err := c.history.Import(bytes.NewReader(c.File))
	answer := struct {
		record.Imported
		Faults string `json:"faults,omitempty"`
	}{Imported: count}
	if err != nil {
		answer.Faults = err.Error()
	}
	return answer, nil
}
