package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

func cartwheelRefusal(fact finding.Fact) string {
	switch f := fact.(type) {
	case finding.HeapPlaysFirst:
		return fmt.Sprintf("the heap's %s fits, and these rules say it must be played first", f.Card.Symbol())
	case finding.PackUsedUp:
		return "the pack is used up, and there is only one pass"
	case finding.EmptyPlace:
		return Place(f.Place) + " is empty"
	case finding.HubTakesAnother:
		return fmt.Sprintf("the Hub shows %s and takes any %v, not %s", f.Top.Symbol(), f.Wanted, f.Card.Symbol())
	case finding.SpokeTakesAnother:
		return fmt.Sprintf("the Spoke of %v takes %s next, not %s", f.Card.Suit(), f.Wanted.Symbol(), f.Card.Symbol())
	case finding.SpokeOfAnotherSuit:
		return fmt.Sprintf("a Spoke takes only its own suit; %s belongs to the Spoke of %v", f.Card.Symbol(), f.Card.Suit())
	case finding.SpadesHaveNoSpoke:
		return "spades have no Spoke; they all go to the Hub"
	case finding.PileComplete:
		return Place(f.Pile) + " is complete"
	case finding.NothingFitsPile:
		return fmt.Sprintf("%s takes %s, and none is on show", Place(f.Pile), PileWants(f.Pile, f.Wanted))
	case finding.FitsNowhere:
		return fmt.Sprintf("%s fits nowhere yet: the Hub takes any %v, and its Spoke takes %s", f.Card.Symbol(), f.HubWants, f.SpokeWants.Symbol())
	case finding.TurnFirst:
		return "the pack's top card must first be turned onto the heap"
	case finding.BuiltForGood:
		return "cards never come back from the Hub or a Spoke"
	case finding.OnlyHubOrSpoke:
		return "a card goes only to the Hub or to its Spoke"
	case finding.MoveTakesNoCard:
		return f.Move + " takes no card from the pack"
	case finding.MoveTakesACard:
		return f.Move + " takes a card from the pack; say which"
	case finding.MoveTakesOneCard:
		return "a move shows only one card"
	case finding.BothCopiesSeen:
		return fmt.Sprintf("%s cannot come, as both have been seen: one %s and one %s", f.Card.Symbol(), lyingAt(f.Places[0]), lyingAt(f.Places[1]))
	case finding.BothCopiesEntered:
		return "both " + f.Card.Symbol() + " are on the table already"
	case finding.NotNextOnHub:
		return "the Hub is read from the bottom, going down in rank, so " + f.Card.Symbol() + " cannot come next"
	case finding.NotTopOfSpoke:
		return f.Card.Symbol() + " cannot be the top of that Spoke, with the cards that are on the table already"
	}
	return ""
}

// PileWants names what the Hub or a Spoke takes next: "any 7", "8♣".
func PileWants(pile finding.Place, rank card.Rank) string {
	if pile == finding.TheHub {
		return "any " + rank.String()
	}
	return card.New(rank, pile.Suit).Symbol()
}

// lyingAt says where a card of the Cartwheel lies.
func lyingAt(p finding.Place) string {
	switch p.Area {
	case finding.Rim:
		return "at " + Place(p)
	case finding.Heap:
		return "in the heap"
	}
	return "on " + destination(p)
}
