package finding

import "github.com/patience/patience/card"

// These facts say why a move of the Cartwheel is not legal. They are all comparable, as cartwheel.MoveError is.

// HeapPlaysFirst is the heap's top card, which fits, under rules that allow no other move until it is played.
type HeapPlaysFirst struct{ Card card.Card }

// PackUsedUp refuses a turn after the last.
type PackUsedUp struct{}

// EmptyPlace is the heap, or a place on the rim, with no card to play.
type EmptyPlace struct{ Place Place }

// HubTakesAnother is a card of the wrong rank for the Hub.
type HubTakesAnother struct {
	Card, Top card.Card
	Wanted    card.Rank
}

// SpokeTakesAnother is a card of the wrong rank for its Spoke.
type SpokeTakesAnother struct{ Card, Wanted card.Card }

// SpokeOfAnotherSuit is a card that was sent to a Spoke that is not its own.
type SpokeOfAnotherSuit struct{ Card card.Card }

// SpadesHaveNoSpoke refuses a spade on a Spoke.
type SpadesHaveNoSpoke struct{}

// PileComplete is the Hub or a Spoke that has all its cards.
type PileComplete struct{ Pile Place }

// NothingFitsPile is the Hub or a Spoke, whose next card is not on show.
type NothingFitsPile struct {
	Pile   Place
	Wanted card.Rank
}

// FitsNowhere is a card that neither the Hub nor its Spoke takes yet.
type FitsNowhere struct {
	Card       card.Card
	HubWants   card.Rank
	SpokeWants card.Card
}

// TurnFirst refuses to build a card straight from the pack.
type TurnFirst struct{}

// BuiltForGood refuses to take a card back from the Hub or a Spoke.
type BuiltForGood struct{}

// OnlyHubOrSpoke refuses to move a card to any other place.
type OnlyHubOrSpoke struct{}

// MoveTakesNoCard is a move that was given a real card, though it takes none from the pack.
type MoveTakesNoCard struct{ Move string }

// MoveTakesACard is a move that takes a real card from the pack, and was given none.
type MoveTakesACard struct{ Move string }

// MoveTakesOneCard refuses a move that was given several real cards.
type MoveTakesOneCard struct{}

// BothCopiesSeen is a real card that cannot come from the pack, and the places where its copies lie.
type BothCopiesSeen struct {
	Card   card.Card
	Places [2]Place
}

// BothCopiesEntered is a real card that was given a third time while the table was being entered.
type BothCopiesEntered struct{ Card card.Card }

// NotNextOnHub is a real card that was given out of order in the Hub.
type NotNextOnHub struct{ Card card.Card }

// NotTopOfSpoke is a real card that the cards already entered rule out as the top of a Spoke.
type NotTopOfSpoke struct{ Card card.Card }

func (HeapPlaysFirst) fact()     {}
func (PackUsedUp) fact()         {}
func (EmptyPlace) fact()         {}
func (HubTakesAnother) fact()    {}
func (SpokeTakesAnother) fact()  {}
func (SpokeOfAnotherSuit) fact() {}
func (SpadesHaveNoSpoke) fact()  {}
func (PileComplete) fact()       {}
func (NothingFitsPile) fact()    {}
func (FitsNowhere) fact()        {}
func (TurnFirst) fact()          {}
func (BuiltForGood) fact()       {}
func (OnlyHubOrSpoke) fact()     {}
func (MoveTakesNoCard) fact()    {}
func (MoveTakesACard) fact()     {}
func (MoveTakesOneCard) fact()   {}
func (BothCopiesSeen) fact()     {}
func (BothCopiesEntered) fact()  {}
func (NotNextOnHub) fact()       {}
func (NotTopOfSpoke) fact()      {}
