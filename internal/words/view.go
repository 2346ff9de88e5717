package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// The labels of the figures beside the table.
const (
	CounterInRuns      = "In runs"
	CounterRedealsLeft = "Redeals left"
	CounterBuilt       = "Built"
	CounterPack        = "Pack"
	CounterHeap        = "Heap"
)

// ConfirmEarlyRedeal is asked before a redeal that the rules allow at any time.
const ConfirmEarlyRedeal = "A card can still move. Redeal anyway?"

// ConfirmSecondCopy is asked before the Hub takes the copy of a card that its Spoke needs.
func ConfirmSecondCopy(c card.Card) string {
	return fmt.Sprintf("The other %s is already on the Hub, so the Spoke needs this one. Play it anyway?", c.Symbol())
}

// GapWants names the cards that a gap takes: "8♣", "any 2". It gives "" for none.
func GapWants(takes []card.Card) string { return oneOf(takes, card.Card.Symbol) }

// oneOf names the cards that a gap takes. Only a gap in the first column takes several.
func oneOf(takes []card.Card, name func(card.Card) string) string {
	const suits = 4
	if len(takes) == suits {
		return "any 2"
	}
	names := make([]string, len(takes))
	for i, c := range takes {
		names[i] = name(c)
	}
	return strings.Join(names, " or ")
}

func spokenCard(c card.Card) string { return "the " + c.Name() }

// ReadGapForCard reads out a gap that takes just one card.
func ReadGapForCard(gap finding.Place, c card.Card, from finding.Place) string {
	return fmt.Sprintf("The gap at %s takes %s, from %s.", Place(gap), spokenCard(c), Place(from))
}

// ReadGapForTwos reads out a gap that takes any of several 2s.
func ReadGapForTwos(gap finding.Place, twos []card.Card) string {
	return fmt.Sprintf("The gap at %s takes %s.", Place(gap), oneOf(twos, spokenCard))
}

// ReadDeadGap reads out a gap that takes nothing, given what lies on its left.
func ReadDeadGap(gap finding.Place, left card.Card) string {
	if left == card.None {
		return fmt.Sprintf("The gap at %s follows another gap, and takes nothing yet.", Place(gap))
	}
	return fmt.Sprintf("The gap at %s follows %s, and takes nothing.", Place(gap), spokenCard(left))
}

// ReadBuild reads out a card that the Hub or a Spoke takes.
func ReadBuild(m finding.Move) string {
	return fmt.Sprintf("The %s, from %s, can go to %s.", m.Card.Name(), Place(m.From), destination(m.To))
}

// ReadTurn reads out that the pack has a card to turn.
func ReadTurn(packLeft int) string {
	return fmt.Sprintf("You can turn a card; the pack has %d.", packLeft)
}

// ReadNoMove reads out a Cartwheel with no legal move.
const ReadNoMove = "No card can be played."
