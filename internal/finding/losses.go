package finding

import "github.com/patience/patience/card"

// These facts say why a position cannot be won, where that can be seen without a search.

// NoCardCanMove is a blocked tableau.
type NoCardCanMove struct{}

// StuckInWrongColumn is a card that can never move, and does not lie in the column of its rank.
type StuckInWrongColumn struct {
	Card card.Card
	At   Place
	Home int // the column where it belongs
}

// StuckInWrongRow is a card that can never move, and lies in the row of another suit.
type StuckInWrongRow struct {
	Card card.Card
	Row  int
}

// StuckApart is two cards of one suit that can never move, and lie in different rows.
type StuckApart struct{ First, Second card.Card }

// StuckTogether is two cards of different suits that can never move, and lie in one row.
type StuckTogether struct {
	First, Second card.Card
	Row           int
}

// BothOnHub is a card that its Spoke needs, and that the Hub has both copies of.
type BothOnHub struct{ Card card.Card }

// HeapOutOfOrder is a heap whose cards the Hub and the Spokes cannot take from the top down.
type HeapOutOfOrder struct{}

// HeapTooDeep is a heap that the rim has too few places to dig out.
type HeapTooDeep struct{}

func (NoCardCanMove) fact()      {}
func (StuckInWrongColumn) fact() {}
func (StuckInWrongRow) fact()    {}
func (StuckApart) fact()         {}
func (StuckTogether) fact()      {}
func (BothOnHub) fact()          {}
func (HeapOutOfOrder) fact()     {}
func (HeapTooDeep) fact()        {}
