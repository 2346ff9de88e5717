package finding

import "github.com/patience/patience/card"

// These facts say why a move loses, by what it ruins or by what a win does instead.

// Slip is why a move lost. It has one of its parts at least.
type Slip struct {
	InTheWin   Fact // what a win from before the move does instead
	Afterwards Fact // why the position after the move is plainly lost
}

// SpokeNeedsCard is a card that must not go to the Hub, which has its other copy.
type SpokeNeedsCard struct{ Card card.Card }

// SpokeNeededCard is such a card that went to the Hub all the same.
type SpokeNeededCard struct{ Card card.Card }

// BuiltBeforeTurn is a card that a win builds first, where the player turned.
type BuiltBeforeTurn struct {
	Card    card.Card
	Covered bool      // it is the heap's, so a turn covers it
	LetsIn  card.Card // the heap's card that fills its place on the rim, if any
}

// GoesElsewhere is a card that a win sends to another place than the player did.
type GoesElsewhere struct {
	Card      card.Card
	To, NotTo Place
}

// WaitsForMove is a card that a win leaves alone until another move has been made.
type WaitsForMove struct {
	Card  card.Card
	Until Move
	Frees WantedGap // the place that the awaited move leaves
}

// WantedForAnother is a gap that a win fills with another card than the player did.
type WantedForAnother struct {
	Gap  Place
	Card card.Card
}

func (Slip) fact()             {}
func (SpokeNeedsCard) fact()   {}
func (SpokeNeededCard) fact()  {}
func (BuiltBeforeTurn) fact()  {}
func (GoesElsewhere) fact()    {}
func (WaitsForMove) fact()     {}
func (WantedForAnother) fact() {}
