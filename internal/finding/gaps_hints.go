package finding

import "github.com/patience/patience/card"

// These facts are the Gaps coach's reasons for a move. Each speaks of where the move's line ends.

// LineWins is a line that wins the game.
type LineWins struct {
	Moves        int  // the first among them
	SparesRedeal bool // a redeal is left, and the line does not need it
}

// LineFillsRuns is the best line that was found, with no win in sight and no redeal left.
type LineFillsRuns struct{ InRuns int }

// HeadForRedeal is a line of card moves that ends in a redeal.
type HeadForRedeal struct {
	Kept    KeptRuns
	Chances Chances
}

// RedealNow is a redeal with no card move before it.
type RedealNow struct {
	Kept    KeptRuns
	Chances Chances
	Blocked bool // nothing else can be done
}

// LeadsSomewhereNew is a move that only keeps the game from going round in circles.
type LeadsSomewhereNew struct{}

// KeptRuns is what a redeal leaves in place.
type KeptRuns struct {
	Tops     []card.Card // the last card of each run
	OpenRows []int       // the rows that any 2 could then start
}

func (LineWins) fact()          {}
func (LineFillsRuns) fact()     {}
func (HeadForRedeal) fact()     {}
func (RedealNow) fact()         {}
func (LeadsSomewhereNew) fact() {}
