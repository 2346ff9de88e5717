package finding

import (
	"fmt"

	"github.com/patience/patience/card"
)

// Area is the part of a table that a place belongs to.
type Area string

// Gaps has only cells, and the Cartwheel has the others.
const (
	Cell  Area = "cell"
	Rim   Area = "rim"
	Hub   Area = "hub"
	Spoke Area = "spoke"
	Heap  Area = "heap"
	Pack  Area = "pack"
)

// Place is where a card can lie, in either game. Its numbers are a player's, counted from 1.
// Places are comparable, and the zero Place is nowhere.
type Place struct {
	Area        Area
	Row, Column int       // of a cell; the aces of a Moon game lie in column 0
	Number      int       // of a place on the rim
	Suit        card.Suit // of a Spoke
}

// The places of the Cartwheel of which there is only one.
var (
	TheHub  = Place{Area: Hub}
	TheHeap = Place{Area: Heap}
	ThePack = Place{Area: Pack}
)

// CellAt returns a cell of a grid.
func CellAt(row, column int) Place { return Place{Area: Cell, Row: row, Column: column} }

// CellOf returns the cell at a gaps.Place, whose numbers are counted from 0.
func CellOf(at struct{ Row, Column int }) Place { return CellAt(at.Row+1, at.Column+1) }

// RimAt returns a place on the rim.
func RimAt(number int) Place { return Place{Area: Rim, Number: number} }

// SpokeOf returns the Spoke of a suit.
func SpokeOf(suit card.Suit) Place { return Place{Area: Spoke, Suit: suit} }

// ID is the name by which a face knows the place: "r2c7", "rim7", "hub", "spokeH", "heap" or "pack".
func (p Place) ID() string {
	switch p.Area {
	case Cell:
		return fmt.Sprintf("r%dc%d", p.Row, p.Column)
	case Rim:
		return fmt.Sprintf("rim%d", p.Number)
	case Spoke:
		return "spoke" + [...]string{"C", "H", "S", "D"}[p.Suit]
	}
	return string(p.Area)
}

// Slot is where one card lies: a place and, in a pile, how far up.
type Slot struct {
	Place  Place
	Height int  // from 1 at the bottom; 0 for the card that the place shows
	Top    bool // it is the top card of a pile, however high that is
}

// IDs returns the ID of each place, or nil if there are none.
func IDs(places []Place) []string {
	var ids []string
	for _, place := range places {
		ids = append(ids, place.ID())
	}
	return ids
}
