package finding

import "github.com/patience/patience/card"

// LayoutFaults is all that is wrong with a layout as it was written.
type LayoutFaults []LayoutFault

func (LayoutFaults) fact() {}

// LayoutFault is one such thing. Its kind says which of the other fields are set.
type LayoutFault struct {
	Kind LayoutFaultKind
	// At is a place as it was written. A card of any pile has its Number, and a whole row or pile has no Column or Number.
	// A card in a bare list has a Number and no Area.
	At          Place
	Earlier     []Place
	Text        string
	Game        string
	Card        card.Card
	Cards       [][]card.Card
	Count, Want int
}

// LayoutFaultKind is a kind of LayoutFault.
type LayoutFaultKind uint8

const (
	// Faults of the text as a whole.
	LayoutEmpty         LayoutFaultKind = iota
	LayoutNoCards                       // no word is a card
	LayoutTooLong                       // it has more than Want words
	LayoutTwoReadings                   // the row or pile At may be either of Cards
	LayoutRowOrder                      // numbered rows are out of order
	LayoutColumnOrder                   // numbered columns are
	LayoutCardOrder                     // numbered cards are
	LayoutManyColumns                   // the Cartwheel's cards stand in more than two columns
	LayoutUnknownPile                   // Count cards follow labels such as Text
	LayoutBadJSON                       // at line Count, with the decoder's own Text
	LayoutKeyTwice                      // the JSON key Text
	LayoutKeyMissing                    // there is no list of cards under the key Text
	LayoutKeyUnknown                    // there are cards under the key Text
	LayoutKeyNotNumber                  // the key Text is not a whole number that it can be
	LayoutBadObject                     // an object in a list is not a card
	LayoutOnlyTops                      // JSON in mid-game has only the top cards of its piles
	LayoutPackInMidGame                 // JSON in mid-game has the pack's order

	// Layouts of other games.
	LayoutOfOtherGame     // it says that it is of Text, not of Game
	LayoutOfMaze          // it has the shape of Maze
	LayoutOfTwoPacks      // it has Count cards
	LayoutAcesAndGaps     // aces are in play, but not at the head of the rows
	LayoutAcesLow         // the same, but Cards is that game in our ranks
	LayoutAcesLowOrMoon   // the same, or a short Moon game
	LayoutMoonWithoutGaps // an ace begins each row, and no gap can be seen

	// Faults of one reading.
	LayoutRowCount    // there are Count rows, not Want
	LayoutListLength  // one list has Count places, not 4 rows of Want
	LayoutLength      // the row or pile At has Count places, not Want
	LayoutNotACard    // Text, At
	LayoutSuitFirst   // Text, At, unlike the other cards
	LayoutRankFirst   // Text, At, unlike the other cards
	LayoutTooHigh     // Card, At, is not in this game
	LayoutRepeated    // Card, At, is at the Earlier places already
	LayoutMissing     // the one list of Cards
	LayoutFewGaps     // only Count of the Want gaps can be seen
	LayoutManyGaps    // with the aces there are Count gaps, not Want
	LayoutEmptyPlace  // At, in a deal of the Cartwheel
	LayoutUnmarked    // empty places of the rim may have been left out
	LayoutPilesTooBig // the Hub or the Spokes
	LayoutHubTopOnly  // the Hub is given as Card alone
	LayoutRunChanged  // At must hold Card after a redeal
	LayoutOtherWidth  // the game in hand has rows of Want
	LayoutMoreFaults  // the rest are left out
)
