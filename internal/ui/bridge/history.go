package bridge

import (
	"bytes"
	"strings"

	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/browse"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

type figures struct {
	record.Statistics
	Heading string            `json:"heading"`
	Figures []protocol.Figure `json:"figures"`
}

func statistics(history play.History) (any, error) {
	all, err := browse.Statistics(history)
	sets := []figures{}
	for _, stats := range all {
		heading, rows := browse.Figures(stats)
		sets = append(sets, figures{stats, heading, rows})
	}
	return struct {
		Statistics []figures `json:"statistics"`
		Warnings   []string  `json:"warnings,omitempty"`
	}{sets, history.Warnings()}, err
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
