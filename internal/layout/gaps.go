package layout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

// Gaps reads the four rows of a Gaps layout, with card.None for each gap. Their length is its ranks.
func Gaps(text string) ([][]card.Card, error) {
	return read(text, "gaps", jsonRows, textRows, checkGaps)
}

func checkGaps(rows [][]cell) ([][]card.Card, error) {
	ranks := likelyRanks(rows)
	var found faults
	if places := len(rows[0]); len(rows) == 1 && places%gaps.Rows == 0 && places >= gaps.Rows*ranks {
		rows = slices.Collect(slices.Chunk(rows[0], places/gaps.Rows))
	}
	place := func(row, column int) string { return gaps.Place{Row: row, Column: column}.String() }
	switch {
	case len(rows) == 1 && len(rows[0]) > gaps.MaxRanks:
		found.add("the list has %s, but %d rows of %d have %d", counted(len(rows[0]), "place"), gaps.Rows, ranks, gaps.Rows*ranks)
		place = func(_, column int) string { return fmt.Sprintf("place %d", column+1) }
	case len(rows) != gaps.Rows:
		found.add("the layout has %s of cards, not %d", counted(len(rows), "row"), gaps.Rows)
	default:
		dropNotes(rows, ranks)
		if err := refuseAceLow(rows, ranks); err != nil {
			return nil, err
		}
		ranks = found.addWidths(rows, ranks)
	}
	found.addGapsCards(rows, ranks, place)
	if written := count(rows, func(c cell) bool { return c.isAce() || c.isMark() || c.isBlank() }); written < gaps.Rows && len(found) > 0 {
		found.add("%d of the %d gaps can be seen: write each as --", written, gaps.Rows)
	} else if written > gaps.Rows && count(rows, cell.isAce) > 0 {
		found.add("each ace counts as a gap, which makes %d gaps, not %d", written, gaps.Rows)
	}
	if err := found.err(); err != nil {
		return nil, err
	}
	cards := cardsOf(rows)
	for _, row := range cards {
		for column, c := range row {
			if c.Rank() == card.Ace {
				row[column] = card.None
			}
		}
	}
	return cards, nil
}

// likelyRanks returns the size of game that these cards belong to. In a sound layout it is the highest rank.
func likelyRanks(rows [][]cell) int {
	best := gaps.MinRanks
	for rank := best + 1; rank <= gaps.MaxRanks; rank++ {
		// One card of a rank may be a slip.
		if count(rows, func(c cell) bool { return int(c.card.Rank()) == rank }) > 1 {
			best = rank
		}
	}
	return best
}

// dropNotes cuts off a column of words that stands to the right of every row.
func dropNotes(rows [][]cell, ranks int) {
	for _, row := range rows {
		if len(row) <= ranks || !row[ranks].isOther() || slices.ContainsFunc(row[ranks:], cell.isCard) {
			return
		}
	}
	for i, row := range rows {
		rows[i] = row[:ranks]
	}
}

// addWidths returns the width by which to judge the cards.
func (f *faults) addWidths(rows [][]cell, ranks int) int {
	width := len(rows[0])
	even := !slices.ContainsFunc(rows, func(row []cell) bool { return len(row) != width })
	allCards := count(rows, cell.isCard) == gaps.Rows*width && width == ranks-1
	if even && !allCards && gaps.MinRanks <= width && width <= gaps.MaxRanks {
		return width
	}
	for i, row := range rows {
		if len(row) != ranks {
			f.add("row %d has %s, not %d", i+1, counted(len(row), "place"), ranks)
		}
	}
	return ranks
}

func (f *faults) addGapsCards(rows [][]cell, ranks int, place func(row, column int) string) {
	suitFirst := mostlySuitFirst(rows)
	seen := map[card.Card]string{}
	for row, cells := range rows {
		for column, c := range cells {
			if c.isBlank() || c.isMark() {
				continue
			}
			here := place(row, column)
			f.addSpelling(here, c, suitFirst)
			switch first, twice := seen[c.card]; {
			case !c.isCard(), c.isAce():
			case int(c.card.Rank()) > ranks:
				f.add("%s: %v is too high for rows of %d", here, c.card, ranks)
			case twice:
				f.add("%s: %v is already at %s", here, c.card, first)
			default:
				seen[c.card] = here
			}
		}
	}
	var missing []string
	for _, c := range card.Pack(card.Rank(ranks)) {
		if _, found := seen[c]; !found && c.Rank() != card.Ace {
			missing = append(missing, c.String())
		}
	}
	f.addMissing(missing)
}

// refuseAceLow knows the kindred game whose runs begin with the aces. It is this
// game with every card a rank lower, but to rename a player's cards unasked would mislead.
func refuseAceLow(rows [][]cell, ranks int) error {
	if count(rows, cell.isAce) != gaps.Rows || count(rows, cell.isCard) != gaps.Rows*ranks || ranks == gaps.MaxRanks {
		return nil
	}
	var raised []string
	for _, row := range cardsOf(rows) {
		if len(row) != ranks+1 {
			return nil
		}
		for _, c := range row {
			if c != card.None {
				c = card.New(c.Rank()+1, c.Suit())
			}
			raised = append(raised, c.String())
		}
		raised = append(raised, "/")
	}
	return fmt.Errorf("this layout has four gaps as well as its aces, as if runs began with an ace; "+
		"here they begin with a 2 and an ace is a gap, so write every card one rank higher: %s", strings.Join(raised[:len(raised)-1], " "))
}
