// Package wins searches among the wins of one Gaps tableau for a better one,
// by whatever measure the caller brings. The solver finds the first.
package wins

import (
	"math/bits"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

// A cell is 16×row + 1 + column, and a card is 16×suit + rank − 1. So "the next" of
// either is +1, and a card is in its final column when the two agree modulo Stride.
const (
	Stride = 16
	Gap    = 13 // what an empty cell holds; neither it nor Gap+1 is a card
)

// Heads is the set of cells in the first column.
const Heads uint64 = 1<<1 | 1<<17 | 1<<33 | 1<<49

// IsHead reports whether a cell is in the first column.
func IsHead(cell uint8) bool { return cell%Stride == 1 }

// IsTwo reports whether a card is a 2.
func IsTwo(c uint8) bool { return c%Stride == 1 }

// CellOf packs a place.
func CellOf(p gaps.Place) uint8 { return uint8(p.Row*Stride+1+p.Column) & 63 }

// PlaceOf unpacks a cell.
func PlaceOf(cell uint8) gaps.Place {
	return gaps.Place{Row: int(cell / Stride), Column: int(cell%Stride) - 1}
}

// PackCard packs a card.
func PackCard(c card.Card) uint8 { return (uint8(c.Suit())*Stride + uint8(c.Rank()) - 1) & 63 }

// UnpackCard undoes PackCard.
func UnpackCard(c uint8) card.Card { return card.New(card.Rank(c%Stride+1), card.Suit(c/Stride)) }

// Step is a card going to a cell. The zero Step is none.
type Step uint16

// Steps bounds the values of a Step.
const Steps = 1 << 12

// NewStep returns the step of a card to a cell.
func NewStep(c, to uint8) Step { return Step(c&63)<<6 | Step(to&63) }

// Card returns the card that moves.
func (s Step) Card() uint8 { return uint8(s>>6) & 63 }

// To returns the cell that it fills.
func (s Step) To() uint8 { return uint8(s) & 63 }

// Move returns the step as the plain rules know it.
func (s Step) Move() gaps.Move {
	c := UnpackCard(s.Card())
	if IsTwo(s.Card()) {
		return gaps.Lead(c.Suit(), PlaceOf(s.To()).Row)
	}
	return gaps.Follow(c)
}

// Moves unpacks a line.
func Moves(line []Step) []gaps.Move {
	moves := make([]gaps.Move, len(line))
	for i, s := range line {
		moves[i] = s.Move()
	}
	return moves
}

// PackWin packs moves, and reports whether they win the tableau without a redeal.
func PackWin(t gaps.Tableau, moves []gaps.Move) ([]Step, bool) {
	line, p := make([]Step, len(moves)), t.Imagine(0)
	for i, m := range moves {
		_, to, err := p.Path(m)
		if err != nil {
			return nil, false
		}
		line[i] = NewStep(PackCard(m.Card()), CellOf(to))
		p, _ = p.Play(m)
	}
	return line, p.Won()
}

// Board is a tableau packed for speed.
type Board struct {
	At     [64]uint8 // by cell
	Cell   [64]uint8 // by card
	Gaps   [4]uint8  // a gap keeps its index as it travels
	Length uint8     // of a finished run
	heads  [4]uint64 // by suit, the cells in which its run may start
	pinned bool      // a 2 that heads a run never moves
}

// Pack copies a tableau.
func Pack(t gaps.Tableau) Board {
	rules := t.Rules()
	b := Board{Length: uint8(t.Ranks() - 1), pinned: rules.FixedSuits || rules.LockedTwos}
	found := 0
	for row := range gaps.Rows {
		if suit, fixed := t.RowSuit(row); fixed {
			b.heads[suit] = 1 << CellOf(gaps.Place{Row: row})
		} else {
			b.heads[row] = Heads
		}
		for column := range t.Ranks() {
			place := gaps.Place{Row: row, Column: column}
			if cell, c := CellOf(place), t.At(place); c == card.None {
				b.At[cell], b.Gaps[found] = Gap, cell
				found++
			} else {
				b.At[cell], b.Cell[PackCard(c)] = PackCard(c), cell
			}
		}
	}
	return b
}

// With returns a board of the same game that has its cards in other cells.
func (b *Board) With(cells *[64]uint8) Board {
	other := Board{Cell: *cells, Length: b.Length, heads: b.heads, pinned: b.pinned}
	empty := Heads<<(b.Length+1) - Heads
	for two := uint8(1); two < 64; two += Stride {
		for c := two; c < two+b.Length; c++ {
			other.At[cells[c&63]&63] = c
			empty &^= 1 << cells[c&63]
		}
	}
	for gap := range other.Gaps {
		cell := uint8(bits.TrailingZeros64(empty)) & 63
		other.At[cell], other.Gaps[gap], empty = Gap, cell, empty&(empty-1)
	}
	return other
}

// Fill moves a card to the gap of that index. Filling the same gap with the same card again undoes it.
func (b *Board) Fill(gap int, c uint8) {
	from, to := b.Cell[c&63], b.Gaps[gap&3]
	b.At[from&63], b.Gaps[gap&3] = Gap, from
	b.At[to&63], b.Cell[c&63] = c, to
}

// GapAt returns the index of the gap in a cell, which must be empty.
func (b *Board) GapAt(cell uint8) int {
	for gap := range 3 {
		if b.Gaps[gap] == cell {
			return gap
		}
	}
	return 3
}

// Play makes a legal step.
func (b *Board) Play(s Step) { b.Fill(b.GapAt(s.To()), s.Card()) }

// Follower returns the card that a cell past the first column would take, or 0 if there is none.
func (b *Board) Follower(cell uint8) uint8 {
	left := b.At[(cell-1)&63]
	if left%Stride-1 >= b.Length-1 {
		return 0 // a gap, a king or the wall
	}
	return left + 1
}

// HeadsFor returns the set of cells to which the rules let a 2 move, when they are empty.
func (b *Board) HeadsFor(two uint8) uint64 {
	if b.pinned && b.Leads(two) {
		return 0
	}
	return b.heads[two/Stride&3]
}

func (b *Board) mayLead(two, head uint8) bool { return b.HeadsFor(two)>>head&1 != 0 }

// Leads reports whether a 2 is where a run may start.
func (b *Board) Leads(two uint8) bool { return b.heads[two/Stride&3]>>b.Cell[two&63]&1 != 0 }

// LooseTwos counts the 2s that must yet move.
func (b *Board) LooseTwos() (count int) {
	for two := uint8(1); two < 64; two += Stride {
		if !b.Leads(two) {
			count++
		}
	}
	return count
}

// MaxLegal is the most steps that a board can have.
const MaxLegal = 16

// Legal appends the legal steps.
func (b *Board) Legal(steps []Step) []Step {
	for _, to := range b.Gaps {
		if !IsHead(to) {
			if c := b.Follower(to); c != 0 {
				steps = append(steps, NewStep(c, to))
			}
			continue
		}
		for two := uint8(1); two < 64; two += Stride {
			if b.mayLead(two, to) {
				steps = append(steps, NewStep(two, to))
			}
		}
	}
	return steps
}

// Won reports whether all four runs reach the king.
func (b *Board) Won() bool {
	for two := uint8(1); two < 64; two += Stride {
		if !b.Leads(two) {
			return false
		}
		for c := two + 1; c < two+b.Length; c++ {
			if b.Cell[c&63] != b.Cell[(c-1)&63]+1 {
				return false
			}
		}
	}
	return true
}
