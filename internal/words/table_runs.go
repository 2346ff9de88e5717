package words

import (
	"strings"

	"github.com/patience/patience/internal/finding"
)

// These are for hints that are followed with real cards, a run at a time.
const (
	LabelFollow    = "Follow the hints"
	LabelRunDone   = "Done"
	LabelStopHints = "Stop the hints"
	EntryRunBroken = "The last hints no longer hold, and none of their moves has been made here."
	EntryNoRuns    = "hints come in runs only in a Cartwheel with real cards"
)

// EntryRunStep is one move of a run, beside its arrow.
func EntryRunStep(m finding.Move) string {
	if m.From == finding.ThePack {
		return "turn a card"
	}
	return m.Card.Symbol() + " to " + destination(m.To)
}

// EntryRun lists the steps of a run in order.
func EntryRun(steps []string) string { return Sentence(strings.Join(steps, "; then ")) }
