package record

import (
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// Summary is a game in a list.
type Summary struct {
	ID         string          `json:"id"`
	Game       string          `json:"game"`
	Rules      string          `json:"rules"`
	Ranks      int             `json:"ranks,omitempty"`
	Deal       uint32          `json:"deal"`
	Layout     bool            `json:"layout,omitempty"` // its cards were typed in
	Real       bool            `json:"real,omitempty"`
	Daily      string          `json:"daily,omitempty"`
	Difficulty game.Difficulty `json:"difficulty,omitempty"`
	Standing
	Started time.Time `json:"started"`
	Updated time.Time `json:"updated"`
}

// Standing is what a game counts as. Once the game has a result it tells of that, whatever has been undone since.
type Standing struct {
	Outcome game.Outcome `json:"outcome"`
	// Verdict is what all the games of this deal together say of it.
	Verdict search.Verdict `json:"verdict,omitempty"`
	// Impossible is set if the deal has no win, so that it counts as neither lost nor abandoned. Real cards never are.
	Impossible bool `json:"impossible,omitempty"`
	// Aided is set if help came before the result, in this attempt at the deal or an earlier one.
	Aided   bool    `json:"aided"`
	Moves   int     `json:"move_count"`
	Seconds float64 `json:"seconds"`
	// Repeat is set if a move had been made in an earlier attempt at this deal or puzzle.
	Repeat bool `json:"-"`
}

// Imported counts what became of the records in an import.
type Imported struct {
	Added     int `json:"added"`
	Continued int `json:"continued"` // brought something new to a game that was held
	Known     int `json:"known"`     // brought nothing new
	Refused   int `json:"refused"`
}

// MayReplace reports whether saving r over the stored copy would lose none of its moves.
func (r Record) MayReplace(stored Record) bool {
	if r.Revision == stored.Revision && r.Updated.Equal(stored.Updated) {
		return r.Identity() == stored.Identity() || r.Real && stored.Real
	}
	line := stored.Line()
	return r.Identity() == stored.Identity() && sharedMoves(r.Line(), line) == len(line)
}
