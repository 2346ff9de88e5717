package words

import "fmt"

// The terminal table's menu for a new game: its fields, and what it says of each.
const (
	MenuTitle            = "New game"
	MenuGame             = "Game"
	MenuDeal             = "Deal"
	MenuRules            = "Rules"
	MenuRanks            = "Ranks"
	MenuRanksAbout       = "Fewer ranks make a shorter game."
	MenuRedealsLeftAbout = "Fewer, if you join a game that has been redealt."
)

// What the menu says of each kind of deal.
const (
	MenuRandomAbout      = "Any deal. Type a number to choose one."
	MenuWinnableAbout    = "A deal that is proved to have a win."
	MenuGradedAbout      = "A deal that can be won, graded by how hard a person finds it."
	MenuDailyAbout       = "Today's deal: winnable, and the same for everyone."
	MenuByNumberAbout    = "Type a number from 1 to 4294967295."
	MenuByPySolAbout     = "Type a PySolFC game number (m for \"ms\"). Its redeals are asked for."
	MenuRealCardsAbout   = "Play along with a real pack. You enter each card as it comes."
	MenuFromPictureAbout = "Read the cards from a screenshot or a photograph."
)

// MenuDealNumber shows a deal's number as it is typed.
func MenuDealNumber(digits string) string { return fmt.Sprintf("number %s", digits) }

// MenuPartOfRules explains an option that cannot be turned off.
func MenuPartOfRules(ruleSet string) string {
	return fmt.Sprintf("This is part of the %s rules.", ruleSet)
}

// The names of the kinds of deal that are not typed as one word.
const (
	MenuByNumber    = "by number"
	MenuByPySol     = "PySolFC's number"
	MenuFromPicture = "a picture"
)
