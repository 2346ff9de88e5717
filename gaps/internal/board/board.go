// Package board is a Gaps tableau packed for speed. The solver, the key and the search
// for shortest wins all play on it.
//
// Indexes are masked with 63 or 3 only so that the compiler leaves out its bounds checks.
package board

import (
	"encoding/binary"
	"math/bits"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

// Board is a tableau, with the rules that bear on its card moves.
type Board struct {
	At     [64]uint8 // by cell
	Cell   [64]uint8 // by card
	Gaps   [4]uint8  // a gap keeps its index as it travels
	Length uint8     // of a finished run

	pinned bool     // a 2 that heads a run never moves again
	homes  [4]uint8 // by suit, the head at which its run must start, or 0 if any will do
}

// Pack copies a tableau.
func Pack(t gaps.Tableau) Board {
	rules := t.Rules()
	b := Board{Length: uint8(t.Ranks() - 1), pinned: rules.FixedSuits || rules.LockedTwos}
	found := 0
	for row := range gaps.Rows {
		if suit, fixed := t.RowSuit(row); fixed {
			b.homes[suit] = CellOf(gaps.Place{Row: row})
		}
		b.At[row*Stride] = Wall
		for column := range t.Ranks() {
			place := gaps.Place{Row: row, Column: column}
			cell := CellOf(place)
			if c := t.At(place); c != card.None {
				b.Put(PackCard(c), cell)
			} else {
				b.At[cell] = Gap
				b.Gaps[found] = cell
				found++
			}
		}
	}
	return b
}

// With returns a board of the same game that has its cards in other cells.
func (b *Board) With(cells *[64]uint8) Board {
	other := *b
	other.Cell = *cells
	empty := uint64(Heads)<<(b.Length+1) - Heads
	for two := uint8(1); two < 64; two += Stride {
		for c := two; c < two+b.Length; c++ {
			other.At[cells[c&63]&63] = c
			empty &^= 1 << cells[c&63]
		}
	}
	for gap := range other.Gaps {
		cell := uint8(bits.TrailingZeros64(empty)) & 63
		other.At[cell] = Gap
		other.Gaps[gap] = cell
		empty &= empty - 1
	}
	return other
}

// Put writes a card into a cell. It leaves the card's old cell, and the gaps, to the caller.
func (b *Board) Put(c, cell uint8) {
	b.At[cell&63] = c
	b.Cell[c&63] = cell
}

// Fill moves a card to the gap of that index. Filling the same gap with the same card again undoes it.
func (b *Board) Fill(gap int, c uint8) {
	from, to := b.Cell[c&63], b.Gaps[gap&3]
	b.At[from&63] = Gap
	b.Gaps[gap&3] = from
	b.Put(c, to)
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

// GapSet returns the set of empty cells.
func (b *Board) GapSet() uint64 {
	return 1<<(b.Gaps[0]&63) | 1<<(b.Gaps[1]&63) | 1<<(b.Gaps[2]&63) | 1<<(b.Gaps[3]&63)
}

// Play makes a legal step.
func (b *Board) Play(s Step) { b.Fill(b.GapAt(s.To()), s.Card()) }

// Follower returns the card that a cell past the first column would take, or 0 if there is none.
func (b *Board) Follower(cell uint8) uint8 {
	left := b.At[(cell-1)&63]
	if left%Stride >= b.Length {
		return 0 // a gap, a king or the wall
	}
	return left + 1
}

// HeadsFor returns the set of cells to which the rules let a 2 move, when they are empty.
func (b *Board) HeadsFor(two uint8) uint64 {
	if b.pinned && b.Leads(two) {
		return 0
	}
	if home := b.homes[two/Stride&3]; home != 0 {
		return 1 << (home & 63)
	}
	return Heads
}

// MayLead reports whether the rules let a 2 move to a head, when that is empty.
func (b *Board) MayLead(two, head uint8) bool { return !b.pinned || b.HeadsFor(two)>>(head&63)&1 != 0 }

// Leads reports whether a 2 is where a run may start.
func (b *Board) Leads(two uint8) bool {
	cell, home := b.Cell[two&63], b.homes[two/Stride&3]
	return IsHead(cell) && (home == 0 || home == cell)
}

// RowHead returns the head of the row that a 2's suit must have or has begun, or false if it has none yet.
func (b *Board) RowHead(two uint8) (head uint8, known bool) {
	if home := b.homes[two/Stride&3]; home != 0 {
		return home, true
	}
	return b.Cell[two&63], b.Leads(two)
}

// LooseTwos counts the 2s that must yet move.
func (b *Board) LooseTwos() (count int) {
	for two := uint8(1); two < 64; two += Stride {
		if !b.Leads(two) {
			count++
		}
	}
	return count
}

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
			if b.MayLead(two, to) {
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

// How near a board is to a win: the merit of a card that follows its lower neighbour, and what it gains in a run.
const (
	LinkMerit = 256
	RunMerit  = 26
)

// LinksFrom tests eight cards at once, from c up, and sets a bit for each that lies right of the one below it.
func (b *Board) LinksFrom(c uint8) uint64 {
	const ones = 0x0101010101010101
	differ := binary.LittleEndian.Uint64(b.Cell[c:]) ^ (binary.LittleEndian.Uint64(b.Cell[c-1:]) + ones)
	// Cells are below 128, so only a zero byte keeps its top bit clear.
	same := ^(differ + 0x7F*ones) >> 7 & ones
	return same * 0x0102040810204080 >> 56
}
