package gaps

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
)

// reader gives four rows, with card.None for each gap. A Moon game's rows begin with their aces.
var reader = layout.Reader{Game: Name, FromJSON: jsonRows, Readings: dealReadings, Check: checkLayout, Place: placeInRows}

// ReadLayout does not take aces for the gaps when one begins each row, since a Moon game that has lost its gaps looks just the same.
func (Game) ReadLayout(text string) ([][]card.Card, error) {
	rows, err := reader.Read(text)
	if err == nil && headedByAces(rows) && !slices.Contains(slices.Concat(rows...), card.None) {
		return nil, layout.Refuse(layout.Fault{Kind: finding.LayoutMoonWithoutGaps})
	}
	return rows, err
}

func jsonRows(value any) (string, error) {
	if _, isObject := value.(map[string]any); isObject {
		value = layout.Member(value, "rows", "sequences", "start")
	}
	if value == nil {
		return "", layout.Refuse(layout.Fault{Kind: finding.LayoutKeyMissing, Text: "rows"})
	}
	return layout.JSONText(value)
}

// dealReadings names a game of another size, whose faults as Gaps would be many and beside the point.
func dealReadings(lines []string) ([]layout.Reading, error) {
	const mazeRows, mazePlaces, mazeCards = 6, 54, 48
	rows := cutEach(rowLines(lines), layout.Words)
	cards := rows.Count(layout.Cell.IsCard)
	copies := map[card.Card]int{}
	for _, c := range slices.Concat(rows.Cards()...) {
		copies[c]++
	}
	delete(copies, card.None)
	hasAces := rows.Count(layout.Cell.IsAce) == gaps.Rows
	// A few cards of two packs may have been mistyped, or taken out.
	if distinct := len(copies); distinct >= gaps.Rows*(gaps.MinRanks-1) && cards >= 2*distinct-gaps.Rows && cards <= 2*distinct+gaps.Rows {
		return nil, layout.Refuse(layout.Fault{Kind: finding.LayoutOfTwoPacks, Count: cards})
	}
	if hasAces && (len(rows) != gaps.Rows && rows.Count(layout.Cell.IsPlace) == mazePlaces || len(rows) == mazeRows && cards >= mazeCards) {
		return nil, layout.Refuse(layout.Fault{Kind: finding.LayoutOfMaze})
	}
	return rowReadings(lines)
}

func isList(rows layout.Reading) bool { return len(rows) == 1 && len(rows[0]) > gaps.MaxRanks+1 }

func placeInRows(rows layout.Reading, row, number int) finding.Place {
	if isList(rows) {
		return layout.InList(rows, row, number)
	}
	return finding.CellAt(row+1, number)
}

func checkLayout(rows layout.Reading, found *layout.Faults) [][]card.Card {
	ranks := likelyRanks(rows)
	aces, written := rows.Count(layout.Cell.IsAce), rows.Count(layout.Cell.IsGap)
	// Aces stand for gaps, unless there are gaps as well. One of either may be mistyped.
	acesPlay := aces > gaps.Rows/2 && written > gaps.Rows/2
	pack := card.Pack(card.Rank(ranks))
	if !acesPlay {
		pack = slices.DeleteFunc(pack, isAce)
	}
	checkShape(rows, len(pack)/gaps.Rows+1, found)
	found.CheckSpelling()
	found.AddMissing(found.CheckPack(pack))
	cards := rows.Cards()
	switch {
	case acesPlay:
		if aces == gaps.Rows && !headedByAces(cards) {
			found.Add(acesFault(cards, ranks))
		}
		return cards
	case written == 0 && aces == gaps.Rows && headedByAces(cards):
		return cards // ReadLayout refuses it, once it is known to be the only reading.
	case aces+written < gaps.Rows:
		found.Explain(layout.Fault{Kind: finding.LayoutFewGaps, Count: aces + written, Want: gaps.Rows})
	case aces+written > gaps.Rows && aces > 0:
		found.Explain(layout.Fault{Kind: finding.LayoutManyGaps, Count: aces + written, Want: gaps.Rows})
	}
	for _, row := range cards {
		for column, c := range row {
			if isAce(c) {
				row[column] = card.None
			}
		}
	}
	return cards
}

func checkShape(rows layout.Reading, width int, found *layout.Faults) {
	switch {
	case isList(rows):
		found.Add(layout.Fault{Kind: finding.LayoutListLength, Count: len(rows[0]), Want: width})
	case len(rows) != gaps.Rows:
		found.Add(layout.Fault{Kind: finding.LayoutRowCount, Count: len(rows), Want: gaps.Rows})
	default:
		for row := range rows {
			found.CheckLength(row, width)
		}
	}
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

func isAce(c card.Card) bool { return c.Rank() == card.Ace }

func headedByAces(rows [][]card.Card) bool {
	return !slices.ContainsFunc(rows, func(row []card.Card) bool { return len(row) == 0 || !isAce(row[0]) })
}

// acesFault knows the kindred game in which aces begin the runs but are dealt anywhere. It is this
// game with every card a rank lower, but to rename a player's cards unasked would mislead.
func acesFault(rows [][]card.Card, ranks int) layout.Fault {
	if ranks == gaps.MaxRanks || len(rows) != gaps.Rows {
		return layout.Fault{Kind: finding.LayoutAcesAndGaps}
	}
	raised := make([][]card.Card, len(rows))
	for i, row := range rows {
		for _, c := range row {
			if c != card.None {
				c = card.New(c.Rank()+1, c.Suit())
			}
			raised[i] = append(raised[i], c)
		}
	}
	return layout.Fault{Kind: finding.LayoutAcesLow, Cards: raised}
}

// checkMoon wants the rules named for short rows that begin with aces, since that kindred game can look the same.
func checkMoon(setup game.Setup) error {
	rows := setup.Layout
	if setup.Rules != "" || len(rows) == 0 || !headedByAces(rows) || len(rows[0]) > gaps.MaxRanks {
		return nil
	}
	return layout.Refuse(layout.Fault{Kind: finding.LayoutAcesLowOrMoon, Cards: acesFault(rows, len(rows[0])-1).Cards})
}
