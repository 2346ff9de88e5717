package words

import (
	"fmt"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

// Place names a place as it is spoken: "row 2, column 7", "rim place 7", "the Hub".
func Place(p finding.Place) string {
	switch p.Area {
	case finding.Cell:
		if p.Column == 0 {
			return fmt.Sprintf("the head of row %d", p.Row)
		}
		return fmt.Sprintf("row %d, column %d", p.Row, p.Column)
	case finding.Rim:
		return fmt.Sprintf("rim place %d", p.Number)
	case finding.Hub:
		return "the Hub"
	case finding.Spoke:
		return "the Spoke of " + p.Suit.String()
	case finding.Heap:
		return "the heap"
	case finding.Pack:
		return "the pack"
	}
	return ""
}

// Slot names where one card lies: "row 2, column 7", "the heap's card 3, from the bottom".
func Slot(s finding.Slot) string {
	switch {
	case s.Top:
		return "the top of " + Place(s.Place)
	case s.Height > 0:
		return fmt.Sprintf("%s's card %d, from the bottom", Place(s.Place), s.Height)
	}
	return Place(s.Place)
}

// Symbols writes each card as a player sees it.
func Symbols(cards []card.Card) []string {
	symbols := make([]string, len(cards))
	for i, c := range cards {
		symbols[i] = c.Symbol()
	}
	return symbols
}
