package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

func gapsMoveRefusal(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.NotInGame:
		return f.Card.Symbol() + " is not in this game"
	case finding.RedealHasNoPath:
		return "a redeal moves no single card"
	case finding.OnlyTwosChooseRows:
		return "only a 2 goes to a row of its own choosing"
	case finding.LowerEndsRow:
		return fmt.Sprintf("%s goes after %s, which is at the end of its row", f.Card.Symbol(), nextLower(f.Card).Symbol())
	case finding.AlreadyFollows:
		return fmt.Sprintf("%s already follows %s", f.Card.Symbol(), nextLower(f.Card).Symbol())
	case finding.PlaceAfterLowerTaken:
		return fmt.Sprintf("%s goes after %s, but %s is there", f.Card.Symbol(), nextLower(f.Card).Symbol(), f.Occupant.Symbol())
	case finding.OffTheTableau:
		return fmt.Sprintf("there is no row %d, column %d", f.Place.Row, f.Place.Column)
	case finding.NotAGap:
		return fmt.Sprintf("%s is not a gap: %s is there", Place(f.Place), f.Occupant.Symbol())
	case finding.NoCardInGap:
		return Place(f.Gap) + " is a gap, with no card to move"
	case finding.GapAfterGap:
		return "nothing goes after a gap"
	case finding.GapAfterHighest:
		return fmt.Sprintf("nothing goes after %s, the highest of its suit", f.Highest.Symbol())
	case finding.GapTakesAnother:
		return fmt.Sprintf("the gap after %s takes %s", nextLower(f.Wanted).Symbol(), f.Wanted.Symbol())
	case finding.RowTakesOwnTwo:
		return fmt.Sprintf("the first gap of row %d takes only %s", f.Row, f.Two.Symbol())
	case finding.FirstColumnTakesTwos:
		return "a gap in the first column takes only a 2"
	case finding.FirstColumnFull:
		return f.Two.Symbol() + " goes to a gap in the first column, and there is none"
	case finding.TwoLocked:
		return f.Two.Symbol() + " heads a run, and these rules lock it there"
	case finding.AceNeverMoves:
		return f.Ace.Symbol() + " heads its row, and never moves"
	case finding.AcesHeadRows:
		return "each row begins with an ace, and has no other"
	}
	return ""
}

func redealRefusal(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.AlreadyWon:
		return "the game is already won"
	case finding.RulesHaveNoRedeal:
		return "these rules allow no redeal"
	case finding.NoRedealLeft:
		return "no redeal is left"
	case finding.RedealTooSoon:
		return "a redeal is allowed only when nothing can move"
	case finding.RedealNeedsShuffle:
		return "a tableau alone does not say what its redeal will bring"
	case finding.RedealMiscounted:
		return fmt.Sprintf("this redeal fills the %d places outside the runs, gaps included, not %d", f.Places, f.Given)
	case finding.RedealLeavesGap:
		return fmt.Sprintf("a redeal leaves a gap at %s, so %s cannot be there", Place(f.Place), f.Card.Symbol())
	case finding.RedealLeavesNoGap:
		return "a redeal leaves its gaps just after the runs, so there is none at " + Place(f.Place)
	case finding.FifthGap:
		return fmt.Sprintf("a tableau has four gaps, and the one at %s is a fifth", Place(f.Place))
	case finding.StaysInRun:
		return fmt.Sprintf("%s is in the run of row %d, which a redeal leaves alone", f.Card.Symbol(), f.Row)
	case finding.NotRedealt:
		return f.Card.Symbol() + " is not among the cards that are redealt"
	case finding.GivenTwice:
		return fmt.Sprintf("%s cannot be both at %s and at %s", f.Card.Symbol(), Place(f.First), Place(f.Second))
	}
	return ""
}

// nextLower returns the card that another follows in its suit.
func nextLower(c card.Card) card.Card { return card.New(c.Rank()-1, c.Suit()) }
