// Package words holds all the English that a player reads, one topic to a file. It puts
// findings into words, and has a constant or a function for every other sentence and label.
// No other package builds a sentence or reads one. Of this module it imports only card and
// finding, so every package may use it.
//
// A clause has no capital and no full stop, so that it can follow a colon or be an error's text.
package words

import (
	"fmt"

	"github.com/patience/patience/internal/finding"
)

// Say puts a fact into whole sentences.
func Say(fact finding.Fact) string { return Sentences(Clause(fact)) }

// Clause puts a fact into words. It gives "" for no fact.
func Clause(fact finding.Fact) string {
	if fact == nil {
		return ""
	}
	// Each topic words its own kinds of fact, and gives "" for the others.
	topics := []func(finding.Fact) string{
		choice,
		cardsRefusal,
		slip,
		gapsMoveRefusal,
		redealRefusal,
		gapsHint,
		layoutClause,
		cartwheelRefusal,
		cartwheelHint,
		loss,
		methodClause,
		// Add a topic's function here, on a line of its own.
		keyClause,
	}
	for _, topic := range topics {
		if clause := topic(fact); clause != "" {
			return clause
		}
	}
	panic(fmt.Sprintf("words: no topic words a %T", fact))
}
