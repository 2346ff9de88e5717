package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// These are the faults in the spelling of a move, in a choice of rules, and in the cards that a game starts from.

// NotACartwheelMove refuses text that spells no move of the Cartwheel.
func NotACartwheelMove(text string) string {
	return fmt.Sprintf("%.20q is not a move; moves look like 7@hub, heap@spoke or turn", text)
}

// NoSuchRimPlace refuses the number in a move.
func NoSuchRimPlace(places, given int) string {
	return fmt.Sprintf("the rim's places run from 1 to %d, not %d", places, given)
}

// NoSuchCartwheelRules refuses the name of a rule set.
func NoSuchCartwheelRules(name string, known []string) string {
	return fmt.Sprintf("no Cartwheel rules are called %.40q; choose from %s", name, strings.Join(known, ", "))
}

// NoSuchCartwheelOption refuses the name of an option.
func NoSuchCartwheelOption(name, known string) string {
	return fmt.Sprintf("no Cartwheel option is called %.40q; the only one is %s", name, known)
}

// WrongRimOrPackSize refuses a whole deal with too many cards, or too few.
func WrongRimOrPackSize(rim, pack, givenRim, givenPack int) string {
	return fmt.Sprintf("the rim and the pack have %d and %d cards, not %d and %d", rim, pack, givenRim, givenPack)
}

// WrongCardsInDeal refuses a whole deal that is not made of two packs.
const WrongCardsInDeal = "the rim and the pack must hold one of each ace and two of every other card"

// WrongRimSize refuses a real rim with too many places, or too few.
func WrongRimSize(places, given int) string {
	return fmt.Sprintf("the rim has %d places, not %d", places, given)
}

// HeapOverfull refuses a real heap with too many cards.
func HeapOverfull(most, given int) string {
	return fmt.Sprintf("the heap holds at most %d cards, not %d", most, given)
}

// OnlyCardsOnWheel refuses a gap in the heap, or what is no card at all.
const OnlyCardsOnWheel = "only cards can lie on the rim or in the heap"

// VacancyUnfilled refuses an empty place on a real rim while a card could fill it.
func VacancyUnfilled(place, inHeap, inPack int) string {
	return fmt.Sprintf("rim place %d is empty, but a vacancy is filled at once, and the heap and the pack have %d and %d cards", place, inHeap, inPack)
}

// HubOverfull refuses a real Hub with too many cards.
func HubOverfull(most int) string {
	return fmt.Sprintf("the Hub holds at most %d cards", most)
}

// HubOutOfOrder refuses a real Hub that is not built down.
func HubOutOfOrder(c, top card.Card, wanted card.Rank) string {
	return fmt.Sprintf("on the Hub, %s cannot follow %s: the next card is any %v", c.Symbol(), top.Symbol(), wanted)
}

// CardHasNoSpoke refuses a spade as the top of a real Spoke.
func CardHasNoSpoke(c card.Card) string {
	return fmt.Sprintf("%s cannot be on a Spoke: there is one each for clubs, hearts and diamonds", c.Symbol())
}

// SpokeGivenTwice refuses two tops for one real Spoke.
func SpokeGivenTwice(suit card.Suit) string {
	return fmt.Sprintf("the Spoke of %v is given twice; give only its top card", suit)
}

// TooManyCopies refuses a real card that lies in more than two places.
func TooManyCopies(c card.Card, places []finding.Place) string {
	var where []string
	for _, place := range places {
		where = append(where, lyingAt(place))
	}
	return fmt.Sprintf("two packs hold only two %s, but there is one %s", c.Symbol(), strings.Join(where, ", one "))
}
