package bridge

import (
	"bytes"
	"strings"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/browse"
	"github.com/patience/patience/internal/play/protocol"
)

// AllStatistics are the player's, at each rule set.
type AllStatistics struct {
	Statistics []RuleSetStatistics `json:"statistics"`
	Since      string              `json:"since,omitempty"` // says when they started afresh
	Warnings   []string            `json:"warnings,omitempty"`
}

// RuleSetStatistics are those of one rule set, as numbers and in words.
type RuleSetStatistics struct {
	history.Statistics
	Heading string            `json:"heading"`
	Figures []protocol.Figure `json:"figures"`
}

func statistics(stored play.History) (AllStatistics, error) {
	all, err := stored.Statistics()
	sets := []RuleSetStatistics{}
	for _, stats := range all {
		heading, rows := browse.Figures(stats)
		sets = append(sets, RuleSetStatistics{stats, heading, rows})
	}
	return AllStatistics{sets, browse.Since(stored.StatisticsStart(), all), stored.Warnings()}, err
}

// Export is the whole history as one file.
type Export struct {
	Text     string   `json:"text"`
	Games    int      `json:"games"`
	Warnings []string `json:"warnings,omitempty"`
}

func export(stored play.History) (Export, error) {
	var text strings.Builder
	count, err := stored.Export(&text)
	return Export{text.String(), count, stored.Warnings()}, err
}

// Import counts the sound records of a file, which have been taken, and names the faults of the others.
type Import struct {
	history.Imported
	Faults string `json:"faults,omitempty"`
}

func importFile(stored play.History, file []byte) Import {
	count, err := stored.Import(bytes.NewReader(file))
	answer := Import{Imported: count}
	if err != nil {
		answer.Faults = err.Error()
	}
	return answer
}
