package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/internal/finding"
)

func cardsRefusal(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.UnknownPlace:
		return fmt.Sprintf("this table has no place called %.20q", f.ID)
	case finding.CardsAreNotReal:
		return `only a game with real cards is told its cards; its record has the line "cards real"`
	case finding.MoveShowsNothing:
		return f.Move + " shows no new card"
	case finding.MoveLacksItsCards:
		clause := "the cards are real, so say what this move showed, as in " + f.Example
		if f.More {
			clause += "…"
		}
		return clause
	case finding.EveryPlaceFilled:
		return "every place has its card, so there is no room for " + f.Card.Symbol()
	case finding.RulesLeaveGap:
		return fmt.Sprintf("the rules leave a gap at %s, so %s cannot be there", Place(f.Place), f.Card.Symbol())
	case finding.CannotBeGap:
		return "there can be no gap at " + Slot(f.Slot)
	case finding.AlreadyEntered:
		var slots []string
		for _, slot := range f.At {
			slots = append(slots, Slot(slot))
		}
		return f.Card.Symbol() + " is already at " + strings.Join(slots, " and at ")
	}
	return ""
}

// HowToSpellShownCards follows a fault in the cards that a move carries.
const HowToSpellShownCards = `after "=" each card takes two characters, as in TH, and a gap is --`
