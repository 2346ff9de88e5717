package gaps

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
)

// reader gives four rows, with card.None for each gap. A Moon game's rows begin with their aces.
var reader = layout.Reader{
	Game: Name, FromText: textReadings, FromJSON: jsonReadings, Check: checkLayout,
	Row:    func(index int) string { return fmt.Sprintf("row %d", index+1) },
	Advice: "write each gap as --",
}

func jsonReadings(value any) ([]layout.Reading, error) {
	if _, isObject := value.(map[string]any); isObject {
		if value = layout.Member(value, "rows", "sequences", "start"); value == nil {
			return nil, errors.New(`the JSON has no "rows" or "sequences" list of cards`)
		}
	}
	return framings(layout.Lists(value)), nil
}

func checkLayout(rows layout.Reading, found *layout.Faults) [][]card.Card {
	ranks := likelyRanks(rows)
	aces, written := rows.Count(layout.Cell.IsAce), rows.Count(layout.Cell.IsGap)
	// Aces stand for gaps, unless there are gaps as well. One of either may be mistyped.
	width, acesPlay := ranks, aces > gaps.Rows/2 && written > gaps.Rows/2
	if acesPlay {
		width++
	}
	place := func(row, column int) string { return gaps.Place{Row: row, Column: column}.String() }
	switch {
	case len(rows) == 1 && len(rows[0]) > gaps.MaxRanks+1:
		found.Add("the list has %s, but %d rows of %d have %d", layout.Counted(len(rows[0]), "place"), gaps.Rows, width, gaps.Rows*width)
		place = func(_, column int) string { return fmt.Sprintf("place %d", column+1) }
	case len(rows) != gaps.Rows:
		found.Add("the layout has %s of cards, not %d", layout.Counted(len(rows), "row"), gaps.Rows)
	default:
		for i, row := range rows {
			if len(row) != width {
				found.Add("row %d has %s, not %d", i+1, layout.Counted(len(row), "place"), width)
			}
		}
	}
	found.AddSpellings(rows, place)
	checkCards(rows, ranks, acesPlay, place, found)
	cards := rows.Cards()
	switch {
	case acesPlay:
		if aces == gaps.Rows && !headedByAces(cards) {
			found.Add("%v", refuseAces(cards, ranks))
		}
		return cards
	case aces+written < gaps.Rows:
		found.Explain("%d of the %d gaps can be seen: write each as --", aces+written, gaps.Rows)
	case aces+written > gaps.Rows && aces > 0:
		found.Explain("each ace counts as a gap, which makes %d gaps, not %d", aces+written, gaps.Rows)
	}
	for _, row := range cards {
		for column, c := range row {
			if c.Rank() == card.Ace {
				row[column] = card.None
			}
		}
	}
	return cards
}

// likelyRanks returns the size of game that these cards belong to. In a sound layout it is the highest rank.
func likelyRanks(rows layout.Reading) int {
	best := gaps.MinRanks
	for rank := best + 1; rank <= gaps.MaxRanks; rank++ {
		// One card of a rank may be a slip.
		if rows.Count(func(c layout.Cell) bool { return int(c.Card.Rank()) == rank }) > 1 {
			best = rank
		}
	}
	return best
}

func checkCards(rows layout.Reading, ranks int, acesPlay bool, place func(row, column int) string, found *layout.Faults) {
	seen := map[card.Card]string{}
	for row, cells := range rows {
		for column, c := range cells {
			switch first, twice := seen[c.Card]; {
			case !c.IsCard(), c.IsAce() && !acesPlay:
			case int(c.Card.Rank()) > ranks:
				found.Add("%s: %v is too high for rows of %d", place(row, column), c.Card, ranks)
			case twice:
				found.Add("%s: %v is already at %s", place(row, column), c.Card, first)
			default:
				seen[c.Card] = place(row, column)
			}
		}
	}
	var missing []string
	for _, c := range card.Pack(card.Rank(ranks)) {
		if seen[c] == "" && (acesPlay || c.Rank() != card.Ace) {
			missing = append(missing, c.String())
		}
	}
	found.AddMissing(missing)
}

func headedByAces(rows [][]card.Card) bool {
	return !slices.ContainsFunc(rows, func(row []card.Card) bool { return len(row) == 0 || row[0].Rank() != card.Ace })
}

// refuseAces knows the kindred game in which aces begin the runs but are dealt anywhere. It is this
// game with every card a rank lower, but to rename a player's cards unasked would mislead.
func refuseAces(rows [][]card.Card, ranks int) error {
	const cause = "this layout has gaps as well as its aces"
	if ranks == gaps.MaxRanks || len(rows) != gaps.Rows {
		return errors.New(cause + ", so each row must begin with an ace, as in Blue Moon")
	}
	var raised []string
	for _, row := range rows {
		row = slices.Clone(row)
		for i, c := range row {
			if c != card.None {
				row[i] = card.New(c.Rank()+1, c.Suit())
			}
		}
		raised = append(raised, layout.Spell(row))
	}
	return fmt.Errorf(cause+", as if runs began with an ace; here they begin with a 2 and an ace is a gap, "+
		"so write every card one rank higher: %s", strings.Join(raised, " / "))
}

// checkMoon wants the rules named for short rows that begin with aces, since that kindred game can look the same.
func checkMoon(setup game.Setup) error {
	if rows := setup.Layout; setup.Rules == "" && len(rows) > 0 && headedByAces(rows) && len(rows[0]) <= gaps.MaxRanks {
		return fmt.Errorf("%w; or, if the aces never move, choose the rules blue-moon", refuseAces(rows, len(rows[0])-1))
	}
	return nil
}
