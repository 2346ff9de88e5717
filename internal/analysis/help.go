// Package analysis finds out what can be won, for the hint, the lamp and the review.
package analysis

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// Light is the state of the lamp.
type Light string

// What the lamp can say.
const (
	CanBeWon Light = "can be won"
	NoLonger Light = "can no longer be won"
	Never    Light = "could never be won"
	NotKnown Light = "not known"
)

// Lamp says whether the game in hand can be won.
type Lamp struct {
	Light    Light    `json:"light"`
	Label    string   `json:"label"`              // the few words on the lamp itself
	Text     string   `json:"text"`               // a whole sentence, which says so if it rests on hidden cards
	Solution []string `json:"solution,omitempty"` // from here to the win, with CanBeWon
	Hidden   bool     `json:"hidden,omitempty"`   // it rests on cards that the player cannot see
	// Proved is what was proved of the whole deal. It is often empty.
	Proved search.Verdict `json:"proved,omitempty"`
}

// Review says where a game was lost. Its own Finding is that of the last
// stage, except that Back and Solution come from the last stage that has them.
type Review struct {
	Finding
	Summary string     `json:"summary"` // its first sentence is true of the whole game
	Stages  []Stage    `json:"stages"`  // one for each Gaps tableau; one in all for the Cartwheel
	Flaw    *game.Flaw `json:"doubled,omitempty"`
	Hidden  bool       `json:"hidden,omitempty"` // it rests on cards that the player could not see
	lead    int        // the stage that Summary tells of
	// Proved is what was proved of the whole deal. It is often empty.
	Proved search.Verdict `json:"proved,omitempty"`
}

// Stage is a stretch of a game between redeals.
type Stage struct {
	Finding
	Title string `json:"title"`
	From  int    `json:"from"` // how many moves had been played at its first position
	To    int    `json:"to"`   // and at its last
	Text  string `json:"text"`
	// Why says why the losing move lost, and points at the position before it. Text includes its words.
	Why *game.Note `json:"why,omitempty"`
	// Chance is the estimated chance of a win, from 0 to 1, that the redeal ending this stage was left with.
	Chance *float64 `json:"chance,omitempty"`
}

// Finding names the move that lost, and what would have won.
type Finding struct {
	LosingMove *int    `json:"losing_move"` // the first move proved to lose, counted from 1
	Certain    bool    `json:"certain"`     // false where an unknown verdict leaves it open
	Better     *string `json:"better"`      // a move that kept the win
	// Back is how many moves had been played at the last position known to be winnable.
	Back     *int     `json:"back,omitempty"`
	Solution []string `json:"solution,omitempty"` // from there to the win
}

// Wish asks for a deal. The zero Wish takes any at random.
type Wish struct {
	Daily      string          `json:"daily,omitempty"` // a local date, as 2006-01-02
	Winnable   bool            `json:"winnable,omitempty"`
	Difficulty game.Difficulty `json:"difficulty,omitempty"`
}
