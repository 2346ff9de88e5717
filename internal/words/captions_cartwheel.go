package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// cartwheelPurpose ends the caption of a hint, after its instruction. It gives "" for a fact of the other game.
func cartwheelPurpose(fact finding.Fact, move finding.Move, around Surroundings) string {
	switch f := fact.(type) {
	case finding.WinsAnyPack:
		return fmt.Sprintf(": the coach sees a win this way, however the pack's last %s may lie", Count(f.PackLeft, "card"))
	case finding.WinsInTheOpen:
		if f.Moves == 1 {
			return " to win the game"
		}
		return fmt.Sprintf(": no card is face down, and the coach sees a win this way in %d moves", f.Moves)
	case finding.PlaysOn:
		return " to play on, though " + whyNoWin(f)
	case finding.HeapGoesFirst:
		return ": under these rules, a heap card that fits goes first"
	case finding.Builds:
		return whatBuildGains(f.LetsIn, move.From)
	case finding.NothingFits:
		return ": nothing on show fits. " + whatPilesWant(around)
	case finding.KeptForSpoke:
		return fmt.Sprintf(", and save %s for %s: the Hub has already taken the other %[1]s", f.Card.Symbol(), markedSpoke(around))
	case finding.MoreUsefulLater:
		if f.OnRim != card.None {
			return fmt.Sprintf(", and keep the Hub for %s: playing it now would pull %s into the rim", f.OnRim.Symbol(), nameBeside(f.Card, f.OnRim))
		}
		return ": " + f.Card.Symbol() + " fits now, but the coach rates your chances higher if it waits"
	case finding.SavesRimPlace:
		return fmt.Sprintf(": any play from the rim, such as %s, would pull in the heap's %s", f.Card.Symbol(), f.HeapTop.Card.Symbol())
	case finding.TurnsToLook:
		return " first: playing " + f.Card.Symbol() + " now would fill its place with an unseen card, which may be useless"
	}
	return ""
}

// nameBeside names a card in a sentence that has named another, which may be its twin.
func nameBeside(c, named card.Card) string {
	if c == named {
		return "the other " + c.Symbol()
	}
	return c.Symbol()
}

func whatPilesWant(around Surroundings) string {
	var wants []string
	if around.HubWants != "" {
		wants = append(wants, "the Hub needs "+around.HubWants)
	}
	if len(around.SpokesWant) > 0 {
		wants = append(wants, "the Spokes need "+Or(around.SpokesWant))
	}
	return Sentence(strings.Join(wants, ", and "))
}

// cartwheelFootnote gives the second half of a hint's reason, if it has one.
func cartwheelFootnote(fact finding.Fact, around Surroundings) string {
	switch f := fact.(type) {
	case finding.Builds:
		return Sentence(whyThatPile(f, around))
	case finding.SavesRimPlace:
		return Sentence(whyUnwanted(f.HeapTop))
	case finding.MoreUsefulLater:
		if f.OnRim != card.None {
			return fmt.Sprintf("%s could get stuck there. And if the Hub took %[1]s now, %s could be stuck on the rim.", f.Card.Symbol(), f.OnRim.Symbol())
		}
	}
	return ""
}

// whyUnwanted says why the heap's top card is not worth a place on the rim.
func whyUnwanted(h finding.HeapCard) string {
	stuck := h.Card.Symbol() + " could be stuck there, as "
	switch {
	case h.AboveSpoke > 0:
		return fmt.Sprintf("%sthe Spoke of %v is only at the %v", stuck, h.Card.Suit(), h.Card.Rank()-card.Rank(h.AboveSpoke))
	case h.MissingRank:
		return fmt.Sprintf("%sthe Hub takes no %v yet", stuck, h.Card.Rank())
	case h.Reserved:
		return stuck + "only its Spoke may have it"
	}
	return fmt.Sprintf("that would waste a place, as the rim has another %v for the Hub", h.Card.Rank())
}

// whatBuildGains names the card that a build lets into the rim only if that card is wanted there.
func whatBuildGains(letsIn finding.HeapCard, from finding.Place) string {
	switch {
	case letsIn.WillServeSpoke():
		return ": that brings " + letsIn.Card.Symbol() + " from the heap onto the rim, to wait for its Spoke"
	case letsIn.MissingRank:
		return fmt.Sprintf(": that brings %s onto the rim, which has no %v to spare for the Hub", letsIn.Card.Symbol(), letsIn.Card.Rank())
	case from == finding.TheHeap || letsIn.Card != card.None:
		return ", to shrink the heap"
	}
	return ", to free its place on the rim"
}

// whyThatPile says why a build does not rob a Spoke or the Hub of a card that it needs.
func whyThatPile(f finding.Builds, around Surroundings) string {
	name := f.Card.Symbol()
	switch {
	case f.Card.Suit() == card.Spades:
		return "No Spoke needs a spade"
	case f.Twin == finding.TheHub:
		return "The Hub has already taken the other " + name
	case f.Twin.Area == finding.Spoke:
		return "This copy is spare, as its Spoke has reached " + nameBeside(around.SpokeTop, f.Card)
	case f.To == finding.TheHub:
		return fmt.Sprintf("The other %s, %s, can go to its Spoke", name, whereUnbuilt(f.Twin))
	}
	return fmt.Sprintf("The other %s, %s, can go to the Hub", name, whereUnbuilt(f.Twin))
}
