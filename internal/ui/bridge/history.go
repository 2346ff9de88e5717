package bridge

import (
	"bytes"
	"strings"
	"time"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/browse"
	"github.com/patience/patience/internal/play/protocol"
)

type figures struct {
	history.Statistics
	Heading string            `json:"heading"`
	Figures []protocol.Figure `json:"figures"`
}

func statistics(stored play.History) (any, error) {
	all, err := stored.Statistics()
	sets := []figures{}
	for _, stats := range all {
		heading, rows := browse.Figures(stats)
		sets = append(sets, figures{stats, heading, rows})
	}
	return struct {
		Statistics []figures `json:"statistics"`
		Since      time.Time `json:"since,omitzero"` // when they started afresh
		Warnings   []string  `json:"warnings,omitempty"`
	}{sets, stored.StatisticsStart(), stored.Warnings()}, err
}

func export(stored play.History) (any, error) {
	var text strings.Builder
	count, err := stored.Export(&text)
	return struct {
		Text     string   `json:"text"`
		Games    int      `json:"games"`
		Warnings []string `json:"warnings,omitempty"`
	}{text.String(), count, stored.Warnings()}, err
}

// importFile takes every sound record of a file, and names the faults of the others.
func importFile(stored play.History, file []byte) any {
	count, err := stored.Import(bytes.NewReader(file))
	answer := struct {
		history.Imported
		Faults string `json:"faults,omitempty"`
	}{Imported: count}
	if err != nil {
		answer.Faults = err.Error()
	}
	return answer
}
