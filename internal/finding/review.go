package finding

import "github.com/patience/patience/card"

// Review says where a game was lost. Its own TurningPoint is that of the last stage,
// except that Back and Solution come from the last stage that has them.
type Review struct {
	TurningPoint
	Stages []Stage // in the order of play: one for each Gaps tableau, and one in all for the Cartwheel
	Lead   int     // the stage that matters most: the last with a known win, or else the last of all
	Flaw   *Flaw
	Hidden bool // it rests on cards that the player could not see
	Caveat Caveat
	Proved string // the search.Verdict that was proved of the whole deal; it is often empty
}

// TurningPoint names the move that lost, and what would have won. Its numbers count all the moves of the record.
type TurningPoint struct {
	LosingMove *int    `json:"losing_move"` // the first move proved to lose, counted from 1
	Certain    bool    `json:"certain"`     // false where an unknown verdict leaves it open
	Better     *string `json:"better"`      // a move that kept the win
	// Back is how many moves had been played at the last position known to be winnable.
	Back     *int     `json:"back,omitempty"`
	Solution []string `json:"solution,omitempty"` // from there to the win
}

// Stage is the review of a stretch of a game between redeals.
type Stage struct {
	TurningPoint
	Name     StageName
	From, To int // how many moves had been played at its first position, and at its last
	Fate     Fate

	// Played and Instead are the move that was made at Back, and one that wins there. A player
	// counts a puzzle's moves from its start, so PlayedNumber and LosingNumber are the ones to show.
	Played, Instead Move
	PlayedNumber    int
	LosingNumber    int

	// Why is drawn on the position at Back. It is always found when the Fate is LostByMove.
	Why Finding
	// Method is the rule by which the method would have kept the win at Back, if it would. Its Fact is a ByMethod.
	Method Finding

	Chances    *Chances // at the redeal that ended this stage
	RedealLeft bool     // the stage is lost, and a redeal is still to come
}

// StageName tells a stage from the others of its game.
type StageName struct {
	Unit   Unit
	Number int // from 1; 0 if the game has had no other
}

// Fate is what became of a stage.
type Fate int

// The fates.
const (
	Won Fate = iota
	StillWinnable
	RedealtWinnable // it was given up while a win was still there
	NeverWinnable
	LostByMove // the very move is known
	LostByThen // it is proved lost at some move, and may have been before
	Unsettled  // no position is proved lost, and the last is not known to be winnable
)

// Flaw is a pair of moves that gave the Hub both copies of a card.
type Flaw struct {
	Card   card.Card `json:"card"`
	First  int       `json:"first"` // counted from 1; 0 if the game was joined after it
	Second int       `json:"second"`
}

// WayBack is the last position of a game that has been shown winnable.
type WayBack struct {
	At                 int       // how many moves had been played there
	Distance           int       // how many have been played since
	Solution           []string  // from there to the win
	Stage              StageName // the one that it lies in
	LosingNumber       int       // the next move as the player counts it, if that is proved to lose; or else 0
	Why                Finding   // why that move lost
	LaterStages        int       // those that lie between, the one in view among them
	LaterNeverWinnable bool      // each of those is proved lost from its start
	Caveat             Caveat
}
