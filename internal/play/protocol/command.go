// Package protocol is what passes between a face and a game in progress: commands one way, and
// replies and scenes the other. The page's protocol.ts is generated from these types by tools/protocol.
package protocol

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// Command is one thing that a player asks for. Each verb reads only the fields that it needs.
type Command struct {
	Do   Verb   `json:"do"`
	Move string `json:"move,omitempty"`
	// From and To are the IDs of places.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Card is what the player saw at From, which may have changed by the time that the command is carried out.
	Card *card.Card `json:"card,omitempty"`
	// At is a number of moves, a step or a level.
	At int `json:"at,omitempty"`
	// Shown is the step of the timeline that the player was looking at.
	Shown *int `json:"shown,omitempty"`
	// Sure says that any question about the command has been answered.
	Sure bool `json:"sure,omitempty"`

	// Name is an aid, or a kind of deal or puzzle.
	Name  string     `json:"name,omitempty"`
	Setup game.Setup `json:"setup,omitzero"`
	// Date is the player's own, as 2006-01-02. Empty means this machine's.
	Date string `json:"date,omitempty"`
	ID   string `json:"id,omitempty"`
	// Text is some cards, a layout, a record or a link.
	Text string `json:"text,omitempty"`

	Reading *Reading `json:"reading,omitempty"`
	Query   *Query   `json:"query,omitempty"`
	// Result is what a search found. A face passes it on without looking inside.
	Result json.RawMessage `json:"result,omitempty"`
}

// Today is the player's date if the command gives one, and otherwise this machine's.
func (c Command) Today() time.Time {
	if day, err := time.Parse(time.DateOnly, c.Date); err == nil {
		return day
	}
	return time.Now()
}

// Verb says what a command does.
type Verb string

// These verbs put a game on the table.
const (
	Resume Verb = "resume" // the stored game with ID, the unsaved one in Text, or the one in hand of Setup.Game
	Reload Verb = "reload" // catch up with what another window has played in the game with ID
	Open   Verb = "open"   // Text; a layout takes Setup's game and rules
	Link   Verb = "link"   // Text, which must be a link
	Afresh Verb = "afresh" // the deal of a game from outside
	Deal   Verb = "deal"   // Setup, of the kind Name, which may be a number; PySolDeal has its number in Text
	Again  Verb = "again"  // another deal of the same kind
	Reopen Verb = "reopen" // the stored game that ID names, as it is or with Name ToReview or ToReplay
	Puzzle Verb = "puzzle" // of Setup.Game; Name is one of PuzzleNames, or a number
)

// These verbs move the cards.
const (
	Tap     Verb = "tap"  // the place From, or its card dropped on To
	Play    Verb = "play" // Move
	Undo    Verb = "undo"
	Redo    Verb = "redo"
	Restart Verb = "restart"
	Finish  Verb = "finish" // play out a game with nothing left to decide
	Back    Verb = "back"   // to At moves played
)

// These verbs enter and correct real cards.
const (
	Enter     Verb = "tell"       // the real cards in Text
	Erase     Verb = "erase"      // the last of them
	StartOver Verb = "start-over" // erase them all
	MidGame   Verb = "begun"      // the layout being entered is, or is not, from the middle of a game
	Correct   Verb = "correct"    // a card that was entered wrongly
	Insert    Verb = "insert"     // a card that was skipped, or a turn that was forgotten
	Picture   Verb = "picture"    // have the face ask for a picture
	Check     Verb = "check"      // the Reading of one; with a Setup, for a new game
)

// These verbs steer a timeline.
const (
	Step     Verb = "step"     // to At moves played
	Decision Verb = "decision" // step on to a solution's next decision
	Close    Verb = "close"
	Join     Verb = "join"      // play on from the step Shown, or else from the present one
	ToRedeal Verb = "to-redeal" // play the line to its end, and redeal
)

// These verbs play out the answer to "Why?", which any other command of the player's ends.
const (
	Why     Verb = "why"     // Result, as the offer had it
	Advance Verb = "advance" // to its next picture; a scene asks for this
)

// These verbs need a search. Their reply asks for it, and the search gives the Accept that brings its result.
const (
	Hint     Verb = "hint"    // at a decision, its step At
	Choices  Verb = "choices" // every move's verdict
	Key      Verb = "key"     // its line At, or with the Name WholeKey all of it
	PlayOn   Verb = "playon"  // to the next decision
	Lamp     Verb = "lamp"    // say what the lamp shows
	Light    Verb = "light"   // work that out without a word; a scene asks for this
	Measure  Verb = "measure" // how far a lost game got; a losing move asks for this
	Settle   Verb = "settle"  // whether a lost deal was impossible; this follows Measure
	Judge    Verb = "judge"   // whether a puzzle can still be won, where a quick search cannot say
	Review   Verb = "review"
	TakeBack Verb = "takeback"
	Watch    Verb = "watch" // the solution
	Solve    Verb = "solve"
	Verdict  Verb = "verdict" // whether the cards of a picture can be won; confirming them asks for this
	Follow   Verb = "follow"  // the next run of hints for real cards, after making any moves in Text
	Accept   Verb = "accept"  // Result, with the record that the search worked on in Text
)

// AllGames is the Name with which CountFrom brings back the games that it has left out.
const AllGames = "all"

// These verbs leave the cards as they are.
const (
	Save   Verb = "note"
	Browse Verb = "browse" // the listing that Query names
	Share  Verb = "share"
	// CountFrom starts the statistics afresh from Date or, with none, from now. With the Name AllGames they count every game again.
	CountFrom  Verb = "countfrom"
	Dismiss    Verb = "dismiss" // never mind
	ReadOut    Verb = "readout"
	Lesson     Verb = "lesson" // put it on the table, in front of the game in hand
	SkipLesson Verb = "skip"
	Toggle     Verb = "toggle" // the aid called Name
	HideKey    Verb = "hidekey"
	Ledger     Verb = "ledger" // read it out once
)

// OpensGame reports whether the verb can do without a game on the table.
func (v Verb) OpensGame() bool {
	return slices.Contains([]Verb{Resume, Reload, Open, Link, Deal, Puzzle}, v)
}
