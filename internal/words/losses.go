package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

func loss(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.NoCardCanMove:
		return "no card can move"
	case finding.StuckInWrongColumn:
		gap := "after " + nextLower(f.Card).Symbol()
		if f.Card.Rank() == card.Two {
			gap = "for it in the first column"
		}
		return fmt.Sprintf("%s can never leave %s, and belongs in column %d: no order of moves opens a gap %s", f.Card.Symbol(), Place(f.At), f.Home, gap)
	case finding.StuckInWrongRow:
		return fmt.Sprintf("%s can never leave row %d, which is not the row for %v", f.Card.Symbol(), f.Row, f.Card.Suit())
	case finding.StuckApart:
		return fmt.Sprintf("%s and %s can never move, and lie in different rows", f.First.Symbol(), f.Second.Symbol())
	case finding.StuckTogether:
		return fmt.Sprintf("%s and %s can never move, and both lie in row %d", f.First.Symbol(), f.Second.Symbol(), f.Row)
	case finding.BothOnHub:
		return fmt.Sprintf("both copies of %s are on the Hub, so its Spoke cannot be finished", f.Card.Symbol())
	case finding.HeapOutOfOrder:
		return "the heap must be built from the top down, and no choice of Hub or Spoke takes its cards in that order"
	case finding.HeapTooDeep:
		return "to dig out the heap, more cards would have to wait on the rim than it has places"
	}
	return ""
}
