package protocol

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// Scene is all that a face draws.
type Scene struct {
	// Mode is what the player is doing.
	Mode  Mode       `json:"mode"`
	Setup game.Setup `json:"setup"`
	ID    string     `json:"id"`
	// Title has the game, the deal, then the rules.
	Title  []string `json:"title"`
	Aided  bool     `json:"aided"`
	Puzzle bool     `json:"puzzle,omitempty"`

	// View is of the position on show.
	View    game.View `json:"view"`
	Moves   int       `json:"moves"`
	CanUndo bool      `json:"canUndo"`
	CanRedo bool      `json:"canRedo"`

	Seconds float64 `json:"seconds"`
	// Idle is the most seconds that the clock runs on for before the next command. It is 0 while the clock is stopped.
	Idle float64 `json:"idle"`

	Aids Aids      `json:"aids"`
	Lamp *LampView `json:"lamp,omitempty"`
	// Think is a search for the face to start whenever no other is wanted.
	Think *Command `json:"think,omitempty"`
	// Next is a command for the face to give after a while, unless the player has given another.
	Next *Timed `json:"next,omitempty"`
	// FollowsKey says that the key is on show.
	FollowsKey bool `json:"followsKey,omitempty"`
	// Track is there while a timeline is open, and Picker while a real card is asked for.
	Track  *Track  `json:"track,omitempty"`
	Picker *Picker `json:"picker,omitempty"`

	// Prompt is what the table says when nothing has been asked of it.
	Prompt Speech `json:"prompt"`
	// Unsaved says why the game is not being saved.
	Unsaved string `json:"unsaved,omitempty"`
}

// Timed is a command that is due after so many seconds.
type Timed struct {
	Command Command `json:"command"`
	Seconds float64 `json:"seconds"`
}

// Mode is one thing that a player can be doing at the table.
type Mode string

// Exactly one of these says whose game is on the table.
const (
	Playing    Mode = "playing"    // the player's own, which is in hand
	Visiting   Mode = "visiting"   // one from outside, which is not the player's until they move
	Revisiting Mode = "revisiting" // a past one of the player's, which is not in hand until they move
	Puzzling   Mode = "puzzling"   // a puzzle
	Learning   Mode = "learning"   // a lesson, which is never saved
)

// These stand in front of it for a while.
const (
	Reviewing  Mode = "reviewing"  // a timeline: a review, a replay or a solution
	Explaining Mode = "explaining" // the answer to "Why?"
	Entering   Mode = "entering"   // real cards
	Checking   Mode = "checking"   // the cards that were read from a picture
	Correcting Mode = "correcting" // a real card that was entered wrongly
)

// Picker asks a face for a card, to be sent as the Text of an Enter command.
type Picker struct {
	// Cards are those on offer, in pack order.
	Cards []card.Card `json:"cards"`
	// Paste labels a box for many cards at once, where that is of use.
	Paste string `json:"paste,omitempty"`
}

// Track is where an open timeline stands. Its steps count moves played.
type Track struct {
	// Title names the timeline, and stays the same for as long as that is open.
	Title string `json:"title"`
	// Floor is the earliest step, which is a puzzle's start.
	Floor int `json:"floor,omitempty"`
	// First is where playing the line through begins.
	First     int       `json:"first"`
	Step      int       `json:"step"`
	Length    int       `json:"length"`
	Stretches []Stretch `json:"stretches,omitempty"`
	// Decisions are the steps at which a solution has one.
	Decisions []int `json:"decisions,omitempty"`
	// Heading introduces Label, which names the move that comes next.
	Heading string `json:"heading"`
	Label   string `json:"label"`
	// Blunder says that this move is the one that lost.
	Blunder bool `json:"blunder,omitempty"`
	// Sheet is the line for printing. With one, the reader has cards to move, so each step is large and waits for them.
	Sheet []string `json:"sheet,omitempty"`
}

// Stretch is one stage of a reviewed game. Its numbers count moves.
type Stretch struct {
	From int `json:"from"`
	To   int `json:"to"`
	// Back is the last position known to be winnable, and Losing the first move proved to lose.
	Back    *int `json:"back,omitempty"`
	Losing  *int `json:"losing,omitempty"`
	Certain bool `json:"certain,omitempty"`
}
