package finding

// Unit is what a verdict speaks of: one tableau of Gaps, or a whole game.
type Unit string

// The units.
const (
	Tableau Unit = "tableau"
	Game    Unit = "game"
)

// Caveat owns up to what a search knows of cards that the player cannot see. The zero Caveat is none.
type Caveat string

// What a search of the Cartwheel knows of the pack.
const (
	SeesPack    Caveat = "sees-pack"    // it looks at the face-down cards
	RecallsPack Caveat = "recalls-pack" // it takes real cards in the order in which they later came
	LacksPack   Caveat = "lacks-pack"   // the cards are real, and nobody knows their order
)

// Light is the state of the lamp. Its values are names that the faces know, and not for a player to read.
type Light string

// What the lamp can say.
const (
	CanBeWon Light = "can be won"
	NoLonger Light = "can no longer be won"
	Never    Light = "could never be won"
	NotKnown Light = "not known"
	Looking  Light = "looking" // a table's lamp, until its search has answered
)

// Lamp says whether the stage in view can be won.
type Lamp struct {
	Light        Light
	Unit         Unit
	Won          bool     // the game is over, and won
	RedealLeft   bool     // so to lose this stage is not to lose the game
	StartUnknown bool     // with NoLonger, it is not known whether there ever was a win
	Solution     []string // from here to the win, with CanBeWon
	Hidden       bool     // it rests on cards that the player cannot see
	Caveat       Caveat
}

// Shuffle says whether a typed-in layout is redealt by a numbered shuffle, which real cards would not follow.
type Shuffle struct {
	Invented bool
	Number   uint32
}

// Ending is a line of play through a stage that cannot be won.
type Ending struct {
	Moves      []string
	Placed, Of int      // the cards in runs after them, and in a win
	Chances    *Chances // after the redeal; nil if none is left
	Proved     bool     // with no redeal left, that no line places more
}
