package record

import (
	"cmp"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// Summary is a game in a list. Once the game has a result it tells of that, whatever has been undone since.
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
	Outcome    game.Outcome    `json:"outcome"`
	Verdict    search.Verdict  `json:"verdict,omitempty"`
	Aided      bool            `json:"aided"`
	Moves      int             `json:"move_count"`
	Seconds    float64         `json:"seconds"`
	Started    time.Time       `json:"started"`
	Updated    time.Time       `json:"updated"`
}

// Summary returns what a list shows of the game.
func (r Record) Summary() Summary {
	end := r.Result
	if end.Outcome == "" {
		end = Result{game.Playing, len(r.Moves), r.Played, len(r.Help) > 0}
	}
	return Summary{
		ID: r.ID, Game: r.Game, Rules: r.Rules, Ranks: r.Ranks, Deal: r.Deal, Layout: r.Layout != nil, Real: r.Real,
		Daily: r.Daily, Difficulty: r.Difficulty, Outcome: end.Outcome, Verdict: r.Verdict, Aided: end.Aided,
		Moves: end.Moves, Seconds: end.Played.Seconds(), Started: r.Started, Updated: r.Updated,
	}
}

// Compare puts the game that was begun first before the other.
func (s Summary) Compare(other Summary) int {
	if order := s.Started.Compare(other.Started); order != 0 {
		return order
	}
	return cmp.Compare(s.ID, other.ID)
}

// Moved reports whether the player has made a move, even one that was undone.
func (r Record) Moved() bool { return len(r.Moves)+len(r.Undone) > r.Puzzle.After }
