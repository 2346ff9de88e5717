package game

import (
	"context"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/search"
)

// Teacher says why. Like an Adviser, it is handed only Sights.
type Teacher interface {
	// Finish returns the moves that win if nothing is left to decide, or nil. It is quick enough for every move.
	Finish(Sight) []string
	// Ruin says why a legal move loses its stage, if the cards on show make that plain. Otherwise its Text is empty.
	Ruin(s Sight, move string) Note
	// FindKey returns the smallest key that so many nodes find among the wins near one, or nil.
	// With no nodes, it keeps to that very win if it can. Some games have no keys.
	FindKey(ctx context.Context, s Sight, win []string, nodes int64) Key
	// ReadKey reads the Words of a position's key, or gives nil.
	ReadKey(s Sight, words []string) Key
}

// Keyer is a Game whose wins without a redeal have keys.
type Keyer interface {
	// KeyToWin returns the key of a win, or nil, and a win that obeys it: the same one if it does.
	// Given limits, it spends them on a win with a smaller key. The key can be written as JSON.
	KeyToWin(ctx context.Context, p Position, win []string, limits *search.Limits) (Key, []string)
}

// Key is all that a person must know to win one position, in any order of play. It never changes.
type Key interface {
	// After returns the key to the next position, or nil if this one forbids the move.
	After(move string) Key
	// Win returns one order of play. Replay it if the key was read from a file.
	Win() []string
	// Lines states the key, a sentence each, in the order in which they come up.
	Lines() []Note
	// Due returns the lines that bear on a move that is legal now.
	Due() []Note
	// Legend says how to read the lines.
	Legend() string
	// Explain gives the reason for a move that the key allows. The moves that were
	// passed over in the position before are no new decision.
	Explain(move string, passedOver []string) Reason
	// Against says in a clause why the key forbids a move.
	Against(move string) Note
	// Words spells the key for a record.
	Words() []string
}

// Obeys reports whether a key allows each of some moves in turn.
func Obeys(moves []string, key Key) bool {
	for i := 0; key != nil && i < len(moves); i++ {
		key = key.After(moves[i])
	}
	return key != nil
}

// Note is some words about a position, and the IDs of the places that they speak of.
type Note struct {
	Text    string   `json:"text"`
	Waits   []string `json:"waits,omitempty"`   // what must be left alone, or is stuck
	Awaited []string `json:"awaited,omitempty"` // what that waits for

	Finding finding.Finding `json:"-"` // what it was made from
}

// NoteOf words a finding, with the given function of package words.
func NoteOf(f finding.Finding, say func(finding.Fact) string) Note {
	return Note{Text: say(f.Fact), Waits: finding.IDs(f.Waits), Awaited: finding.IDs(f.Awaited), Finding: f}
}

// Reason is why a move is right.
type Reason struct {
	Note           // a clause
	Clue  *Note    // at a decision, a sentence that points to it without settling it
	Safe  []string // the moves that would do as well, this one among them
	Lures []string // the forbidden moves that make it a decision
}
