package finding

import "github.com/patience/patience/card"

// These facts say why a move of Gaps is not legal.

// NotInGame is a card that the game is played without.
type NotInGame struct{ Card card.Card }

// RedealHasNoPath answers a question about the card that a redeal moves.
type RedealHasNoPath struct{}

// OnlyTwosChooseRows refuses a move that names a row for a higher card.
type OnlyTwosChooseRows struct{}

// LowerEndsRow is a card whose next lower card has no place after it.
type LowerEndsRow struct{ Card card.Card }

// AlreadyFollows is a card that lies after its next lower card.
type AlreadyFollows struct{ Card card.Card }

// PlaceAfterLowerTaken is a card that cannot move because the Occupant lies after its next lower card.
type PlaceAfterLowerTaken struct{ Card, Occupant card.Card }

// OffTheTableau is a cell that the tableau does not have.
type OffTheTableau struct{ Place Place }

// NotAGap is a cell that a card was sent to, and the card that lies there.
type NotAGap struct {
	Place    Place
	Occupant card.Card
}

// NoCardInGap is a gap that a card was to be taken from.
type NoCardInGap struct{ Gap Place }

// GapAfterGap is a gap that takes nothing, as it has another on its left.
type GapAfterGap struct{}

// GapAfterHighest is a gap that takes nothing, as the highest card of a suit is on its left.
type GapAfterHighest struct{ Highest card.Card }

// GapTakesAnother is a gap that was offered some other card than the one that it takes.
type GapTakesAnother struct{ Wanted card.Card }

// RowTakesOwnTwo is a row with a fixed suit, whose first gap was offered another card than its Two.
type RowTakesOwnTwo struct {
	Row int
	Two card.Card
}

// FirstColumnTakesTwos refuses a higher card in the first column.
type FirstColumnTakesTwos struct{}

// FirstColumnFull is a 2 with no gap to go to.
type FirstColumnFull struct{ Two card.Card }

// TwoLocked is a 2 that heads a run, under rules that keep it there.
type TwoLocked struct{ Two card.Card }

// AceNeverMoves is an ace of a Moon game.
type AceNeverMoves struct{ Ace card.Card }

// AlreadyWon refuses what makes sense only before the win.
type AlreadyWon struct{}

// RulesHaveNoRedeal refuses a redeal under rules that have none.
type RulesHaveNoRedeal struct{}

// NoRedealLeft refuses a redeal after the last.
type NoRedealLeft struct{}

// RedealTooSoon refuses a redeal while a card can move.
type RedealTooSoon struct{}

// RedealNeedsShuffle refuses a redeal of a tableau that has no deal number.
type RedealNeedsShuffle struct{}

// RedealMiscounted is a real redeal that was given with too many cards, or too few.
type RedealMiscounted struct{ Places, Given int }

// RedealLeavesGap is a card that was given for a place that a redeal leaves empty.
type RedealLeavesGap struct {
	Place Place
	Card  card.Card
}

// RedealLeavesNoGap is a gap that was given for a place that a redeal fills.
type RedealLeavesNoGap struct{ Place Place }

// FifthGap is one gap too many in a real redeal.
type FifthGap struct{ Place Place }

// StaysInRun is a card of a run that was given among those of a real redeal.
type StaysInRun struct {
	Card card.Card
	Row  int
}

// NotRedealt is a card that takes no part in a real redeal.
type NotRedealt struct{ Card card.Card }

// GivenTwice is a card that was given for two places of a real redeal.
type GivenTwice struct {
	Card          card.Card
	First, Second Place
}

// AcesHeadRows refuses, in a Moon game, an ace inside a row or another card at its head.
type AcesHeadRows struct{}

func (NotInGame) fact()            {}
func (RedealHasNoPath) fact()      {}
func (OnlyTwosChooseRows) fact()   {}
func (LowerEndsRow) fact()         {}
func (AlreadyFollows) fact()       {}
func (PlaceAfterLowerTaken) fact() {}
func (OffTheTableau) fact()        {}
func (NotAGap) fact()              {}
func (NoCardInGap) fact()          {}
func (GapAfterGap) fact()          {}
func (GapAfterHighest) fact()      {}
func (GapTakesAnother) fact()      {}
func (RowTakesOwnTwo) fact()       {}
func (FirstColumnTakesTwos) fact() {}
func (FirstColumnFull) fact()      {}
func (TwoLocked) fact()            {}
func (AceNeverMoves) fact()        {}
func (AlreadyWon) fact()           {}
func (RulesHaveNoRedeal) fact()    {}
func (NoRedealLeft) fact()         {}
func (RedealTooSoon) fact()        {}
func (RedealNeedsShuffle) fact()   {}
func (RedealMiscounted) fact()     {}
func (RedealLeavesGap) fact()      {}
func (RedealLeavesNoGap) fact()    {}
func (FifthGap) fact()             {}
func (StaysInRun) fact()           {}
func (NotRedealt) fact()           {}
func (GivenTwice) fact()           {}
func (AcesHeadRows) fact()         {}
