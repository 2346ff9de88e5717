package board

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

// A cell is 16×row + 1 + column, and a card is 16×suit + rank − 1. So a set of either is one
// word, "the next" is +1, and nothing runs over into another row or suit. A card is in
// its final column when the two agree modulo Stride.
const Stride = 16

// What a cell holds when it holds no card. Neither these nor the numbers after them are cards.
const (
	Gap  = 13
	Wall = 14 // left of each row
)

// Heads is the set of cells in the first column.
const Heads = 1<<1 | 1<<(Stride+1) | 1<<(2*Stride+1) | 1<<(3*Stride+1)

// IsHead reports whether a cell is in the first column.
func IsHead(cell uint8) bool { return cell%Stride == 1 }

// IsTwo reports whether a card is a 2.
func IsTwo(c uint8) bool { return c%Stride == 1 }

// CellOf packs a place.
func CellOf(p gaps.Place) uint8 { return uint8(p.Row*Stride+1+p.Column) & 63 }

// PlaceOf undoes CellOf.
func PlaceOf(cell uint8) gaps.Place {
	return gaps.Place{Row: int(cell / Stride), Column: int(cell%Stride) - 1}
}

// PackCard packs a card.
func PackCard(c card.Card) uint8 { return (uint8(c.Suit())*Stride + uint8(c.Rank()) - 1) & 63 }

// UnpackCard undoes PackCard.
func UnpackCard(c uint8) card.Card { return card.New(card.Rank(c%Stride+1), card.Suit(c/Stride)) }
