package game

import (
	"context"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/search"
)

// Keyer is a Game whose wins without a redeal have keys.
type Keyer interface {
	// FindKey returns the smallest key that so many nodes find among the wins near one, or nil.
	// With no nodes, it keeps to that very win if it can.
	FindKey(ctx context.Context, s Sight, win []string, nodes int64) Key
	// ReadKey reads what Spell made of a position's key, or gives nil.
	ReadKey(s Sight, spelled []string) Key
	// KeyToWin returns the key of a win, or nil, and a win that obeys it: the same one if it does.
	// Given limits, it spends them on a win with a smaller key. The key can be written as JSON.
	KeyToWin(ctx context.Context, p Position, win []string, limits *search.Limits) (Key, []string)
}

// Key is all that a person must know to win one position, in any order of play. It never changes.
type Key interface {
	// After returns the key to the next position, or nil if this one forbids the move.
	After(move string) Key
	// Win returns one order of play.
	Win() []string
	// Lines states the key, in the order in which its lines come up.
	Lines() []finding.Finding
	// Due returns the lines that bear on a move that is legal now.
	Due() []finding.Finding
	// Legend says how to read the lines.
	Legend() finding.Fact
	// Explain gives the reason for a move that the key allows. The moves that were
	// passed over in the position before are no new decision.
	Explain(move string, passedOver []string) Reason
	// Against says why the key forbids a move, if it does.
	Against(move string) finding.Finding
	// Spell writes the key for a record.
	Spell() []string
}

// Obeys reports whether a key allows each of some moves in turn.
func Obeys(moves []string, key Key) bool {
	for i := 0; key != nil && i < len(moves); i++ {
		key = key.After(moves[i])
	}
	return key != nil
}

// Reason is why a key's move is right.
type Reason struct {
	Why      finding.Finding
	Clue     finding.Finding // found at a decision, which it points to without settling it
	Safe     []string        // the moves that would do as well, this one among them
	Tempting []string        // the forbidden moves that make it a decision
}
