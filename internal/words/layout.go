package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

func layoutClause(fact finding.Fact) string {
	faults, _ := fact.(finding.LayoutFaults)
	var clauses []string
	for _, fault := range faults {
		clauses = append(clauses, layoutFault(fault))
	}
	return strings.Join(clauses, "; ")
}

// layoutFixedFaults are those whose words never change.
var layoutFixedFaults = map[finding.LayoutFaultKind]string{
	finding.LayoutEmpty:         "there is no layout: the input is empty",
	finding.LayoutNoCards:       "no cards were found; a card is a rank and a suit, such as 7H, 10♠ or qd",
	finding.LayoutRowOrder:      "the rows are not in the order of their numbers; write them from the top row down",
	finding.LayoutColumnOrder:   "the columns are not in the order of their numbers; write them from left to right",
	finding.LayoutCardOrder:     "the cards are not in the order of their numbers; write each pile from its first card to its last",
	finding.LayoutManyColumns:   "the cards stand in more than two columns, so their order is not clear; write the rim in one column and the pack in another",
	finding.LayoutBadObject:     `a card that is a JSON object needs a "rank" and a "suit", and no key for its place, which is its place in the list`,
	finding.LayoutOnlyTops:      "this JSON has only the top cards of the Hub and the heap; give the game's record, or each pile as a whole list",
	finding.LayoutPackInMidGame: `a layout in mid-game cannot give the pack's order; give the game's record, or leave out "pack"`,
	finding.LayoutOfMaze:        "this looks like another game, Maze, which has 54 places; Gaps has 4 rows of up to 13",
	finding.LayoutAcesAndGaps: "this layout has gaps as well as its aces, so it is of another game unless each row begins with an ace, as in Blue Moon; " +
		"if the aces stand for the gaps, write -- in their places, and no other dash or mark",
	finding.LayoutUnmarked:    "write each empty place as --",
	finding.LayoutPilesTooBig: "the Hub or the Spokes have more cards than they can take",
	finding.LayoutMoreFaults:  "and more",
}

const layoutPiles = `the piles are "rim", "pack", "hub", "spokes" and "heap"`

func layoutFault(f finding.LayoutFault) string {
	at := layoutPlace(f.At)
	switch f.Kind {
	case finding.LayoutTooLong:
		return fmt.Sprintf("this is too long to be one layout: the limit is %s words, apart from comments", Number(f.Want))
	case finding.LayoutTwoReadings:
		advice := `write each pile on its own line, after "rim:", "pack, top first:" or "heap, top last:"`
		if f.At.Area == finding.Cell {
			advice = "write each gap as --"
		}
		return fmt.Sprintf("this can be read in two ways: %s is %q or %q; %s", at, layoutRow(f.Cards[0]), layoutRow(f.Cards[1]), advice)
	case finding.LayoutUnknownPile:
		return fmt.Sprintf("%d cards stand after words such as %.20q; %s", f.Count, f.Text, layoutPiles)
	case finding.LayoutBadJSON:
		return fmt.Sprintf("line %d: this is not one JSON object: %s", f.Count, f.Text)
	case finding.LayoutKeyTwice:
		return fmt.Sprintf("the JSON has the key %.20q twice; give it only once", f.Text)
	case finding.LayoutKeyMissing:
		return fmt.Sprintf("the JSON has no %q list of cards", f.Text)
	case finding.LayoutKeyUnknown:
		return fmt.Sprintf("the JSON has cards under %.20q; %s", f.Text, layoutPiles)
	case finding.LayoutKeyNotNumber:
		return fmt.Sprintf("%q must be a whole number from 0 to 4294967295", f.Text)
	case finding.LayoutOfOtherGame:
		return fmt.Sprintf("this is a layout for %.20q, not for %s", f.Text, f.Game)
	case finding.LayoutOfTwoPacks:
		return fmt.Sprintf("these %d cards are two packs, or two layouts; Gaps is one layout from one pack", f.Count)
	case finding.LayoutAcesLow:
		return layoutAcesLow(f.Cards)
	case finding.LayoutAcesLowOrMoon:
		return layoutAcesLow(f.Cards) + "; or, if the aces never move, choose the rules blue-moon"
	case finding.LayoutMoonWithoutGaps:
		return "an ace begins each row, but no gap can be seen; if this is a Moon game, write each gap as --, and if the aces are the gaps, write -- in their place"
	case finding.LayoutRowCount:
		return fmt.Sprintf("the layout has %s of cards, not %d", Count(f.Count, "row"), f.Want)
	case finding.LayoutListLength:
		return fmt.Sprintf("the list has %s, but 4 rows of %d have %d", Count(f.Count, "place"), f.Want, 4*f.Want)
	case finding.LayoutLength:
		if f.At.Area == finding.Cell {
			return fmt.Sprintf("%s has %s, not %d", at, Count(f.Count, "place"), f.Want)
		}
		return fmt.Sprintf("%s has %s, not %d", at, Count(f.Count, "card"), f.Want)
	case finding.LayoutNotACard:
		return fmt.Sprintf("%s: %.20q is not a card", at, f.Text)
	case finding.LayoutSuitFirst:
		return fmt.Sprintf("%s: %q has its suit first, unlike the other cards", at, f.Text)
	case finding.LayoutRankFirst:
		return fmt.Sprintf("%s: %q has its rank first, unlike the other cards", at, f.Text)
	case finding.LayoutTooHigh:
		return fmt.Sprintf("%s: %v is too high for rows of %d", at, f.Card, f.Want)
	case finding.LayoutRepeated:
		return at + ": " + layoutRepeated(f)
	case finding.LayoutMissing:
		return layoutMissing(f.Cards[0])
	case finding.LayoutFewGaps:
		return fmt.Sprintf("%d of the %d gaps can be seen: write each as --", f.Count, f.Want)
	case finding.LayoutManyGaps:
		return fmt.Sprintf("each ace counts as a gap, which makes %d gaps, not %d", f.Count, f.Want)
	case finding.LayoutEmptyPlace:
		return at + " is empty, but a Cartwheel deal has no gaps"
	case finding.LayoutHubTopOnly:
		return fmt.Sprintf("the Hub is given as %v alone, but its top card does not show which cards lie under it; write the whole Hub, from AS to its top card", f.Card)
	case finding.LayoutRunChanged:
		return fmt.Sprintf("%s must be %v after this redeal", at, f.Card)
	case finding.LayoutOtherWidth:
		return fmt.Sprintf("this game's rows have %d places", f.Want)
	}
	return layoutFixedFaults[f.Kind]
}

// layoutPlace names a whole row or pile, or one card of it.
func layoutPlace(p finding.Place) string {
	pileCard := map[finding.Area]string{
		"": "card", finding.Rim: "rim place", finding.Pack: "pack card",
		finding.Hub: "Hub card", finding.Spoke: "Spoke card", finding.Heap: "heap card",
	}
	switch {
	case p.Number > 0:
		return fmt.Sprintf("%s %d", pileCard[p.Area], p.Number)
	case p.Area == finding.Cell && p.Column == 0:
		return fmt.Sprintf("row %d", p.Row)
	case p.Area == finding.Rim:
		return "the rim"
	case p.Area == finding.Spoke:
		return "the list of Spokes"
	}
	return Place(p)
}

// layoutRow spells cards so that they can be pasted back.
func layoutRow(cards []card.Card) string { return strings.Trim(fmt.Sprint(cards), "[]") }

func layoutAcesLow(raised [][]card.Card) string {
	var rows []string
	for _, row := range raised {
		rows = append(rows, layoutRow(row))
	}
	return "this layout has gaps as well as its aces, as if runs began with an ace; here they begin with a 2 and an ace is a gap, " +
		"so write every card one rank higher: " + strings.Join(rows, " / ")
}

func layoutRepeated(f finding.LayoutFault) string {
	var places []string
	for _, place := range f.Earlier {
		places = append(places, layoutPlace(place))
	}
	clause := fmt.Sprintf("%v is already at %s", f.Card, And(places))
	if f.Card.Rank() == card.Ace && (f.At.Area == finding.Rim || f.At.Area == finding.Pack) {
		return clause + ", and its twin starts on the table"
	}
	return clause
}

func layoutMissing(cards []card.Card) string {
	const mostNamedApart = 8
	if len(cards) > mostNamedApart {
		return fmt.Sprintf("%d cards are missing: %s", len(cards), strings.ReplaceAll(layoutRow(cards), " ", ", "))
	}
	var clauses []string
	for _, c := range cards {
		clauses = append(clauses, c.String()+" is missing")
	}
	return strings.Join(clauses, "; ")
}
