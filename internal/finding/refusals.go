package finding

import "github.com/patience/patience/card"

// These facts say why something cannot be done at a table of either game.

// UnknownPlace is an ID that no place of the table has.
type UnknownPlace struct{ ID string }

// CardsAreNotReal refuses a move that carries the cards that it showed, in a game that deals its own.
type CardsAreNotReal struct{}

// MoveShowsNothing is a move that carries cards, though it shows none.
type MoveShowsNothing struct{ Move string }

// MoveLacksItsCards is a move with real cards that does not say which it showed.
type MoveLacksItsCards struct {
	Example string // the start of the move, as it might be written
	More    bool   // further cards would follow
}

// EveryPlaceFilled is a real card that was given after the last.
type EveryPlaceFilled struct{ Card card.Card }

// RulesLeaveGap is a real card that was given for a place that must be empty.
type RulesLeaveGap struct {
	Place Place
	Card  card.Card
}

// CannotBeGap is a gap that was given for a place that must have a card.
type CannotBeGap struct{ Slot Slot }

// AlreadyEntered is a real card that was given once too often, and the places that have it.
type AlreadyEntered struct {
	Card card.Card
	At   []Slot
}

func (UnknownPlace) fact()      {}
func (CardsAreNotReal) fact()   {}
func (MoveShowsNothing) fact()  {}
func (MoveLacksItsCards) fact() {}
func (EveryPlaceFilled) fact()  {}
func (RulesLeaveGap) fact()     {}
func (CannotBeGap) fact()       {}
func (AlreadyEntered) fact()    {}
