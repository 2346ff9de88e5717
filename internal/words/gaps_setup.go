package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// These are the faults in the spelling of a move, in a choice of rules, and in the cards that a game starts from.

// NotAGapsMove refuses text that spells no move of Gaps.
func NotAGapsMove(text string) string {
	return fmt.Sprintf("%.20q is not a move; moves look like 8C, 2H@3 or redeal", text)
}

// MoveTakesNoRow refuses a row after a card that is not a 2.
func MoveTakesNoRow(c card.Card) string {
	return fmt.Sprintf("only a 2 goes to the first column; to move %s, write %v", c.Symbol(), c)
}

// MoveNeedsRow refuses a 2 with no row after it.
func MoveNeedsRow(two card.Card, rows int) string {
	return fmt.Sprintf("say which row from 1 to %d takes %s, as in %v@3", rows, two.Symbol(), two)
}

// NoSuchGapsRules refuses the name of a rule set.
func NoSuchGapsRules(name string, known []string) string {
	return fmt.Sprintf("no Gaps rules are called %.40q; choose from %s, spaces", name, strings.Join(known, ", "))
}

// NoSuchGapsOption refuses the name of an option.
func NoSuchGapsOption(name string, known []string) string {
	return fmt.Sprintf("no Gaps option is called %.40q; choose from %s", name, strings.Join(known, ", "))
}

// RedealsNotANumber refuses the text after "redeals=".
func RedealsNotANumber(most int, given string) string {
	return fmt.Sprintf("redeals must be a number from 0 to %d, not %.20q", most, given)
}

// RedealsOutOfRange refuses the number of redeals in some rules.
func RedealsOutOfRange(most, given int) string {
	return fmt.Sprintf("redeals must be a number from 0 to %d, not %d", most, given)
}

// RedealsLeftOutOfRange refuses the number of redeals that are said to remain.
func RedealsLeftOutOfRange(rules string, most, given int) string {
	return fmt.Sprintf("the redeals left under the rules %v must be from 0 to %d, not %d", rules, most, given)
}

// RanksOutOfRange refuses the number of ranks.
func RanksOutOfRange(least, most, given int) string {
	return fmt.Sprintf("ranks must be from %d to %d, not %d", least, most, given)
}

// WrongRowCount refuses a layout with too many rows, or too few.
func WrongRowCount(rows, given int) string {
	return fmt.Sprintf("a Gaps layout has %d rows, not %d", rows, given)
}

// UnevenRow refuses a layout whose rows differ in length.
func UnevenRow(row, places, placesInFirst int) string {
	return fmt.Sprintf("row %d has %d places, but row 1 has %d", row, places, placesInFirst)
}

// CardBeyondRanks refuses a card that the game is played without.
func CardBeyondRanks(at finding.Place, c card.Card, ranks int) string {
	return fmt.Sprintf("%v: %v is not in a game of %d ranks", Place(at), c, ranks)
}

// CardLaidTwice refuses the second copy of a card.
func CardLaidTwice(at finding.Place, c card.Card, first finding.Place) string {
	return fmt.Sprintf("%v: %v is already at %v", Place(at), c, Place(first))
}

// CardNotLaid refuses a layout that lacks a card.
func CardNotLaid(c card.Card) string {
	return fmt.Sprintf("%v is missing", c)
}

// LayoutNeedsMoonRules refuses a layout with aces, under rules that have none.
func LayoutNeedsMoonRules(rules string) string {
	return fmt.Sprintf("an ace heads each row, so this layout is for the rules blue-moon or red-moon, not %v", rules)
}

// RowLacksAce refuses a row of a Moon game that no ace heads.
func RowLacksAce(rules string, places, row int) string {
	return fmt.Sprintf("under the rules %v each row begins with its ace, before %d more places; row %d does not", rules, places, row)
}

// AceHeadsTwoRows refuses the second copy of an ace.
func AceHeadsTwoRows(ace card.Card, first, second int) string {
	return fmt.Sprintf("%v heads both row %d and row %d", ace, first, second)
}
