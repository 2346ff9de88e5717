// Package packed searches one Gaps tableau, on a packed twin of the rules.
// docs/gaps-solver.md explains the searches and argues each pruning rule.
package packed

import (
	"math/bits"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

// A cell is 16×row + 1 + column, and a card is 16×suit + rank − 1. So a set of
// either is one word, "the next" is +1, and nothing runs over into another row or suit.
const (
	stride   = 16
	eachRow  = 1 | 1<<stride | 1<<(2*stride) | 1<<(3*stride)
	heads    = eachRow << 1 // the first column
	allTwos  = eachRow << 1
	headSlot = 1 // cell % stride in the first column
	twoSlot  = 1 // card % stride for a 2
)

// What a cell holds when it holds no card.
const (
	gap  = 13
	open = 14 // the wall left of a row, or a head that pooled 2s share
)

// pool is the cell of a card that is in its final column but has not chosen its row.
const pool = 0

// board is a tableau, for the annealer and the walker. With pooling it stands for every order of its pooled 2s.
type board struct {
	at     [64]uint8 // by cell
	cell   [64]uint8 // by card
	gaps   [4]uint8  // with pooling, a gap in a head means only that some head is empty
	shared uint64    // the heads that pooled 2s share
	pooled uint64    // the 2s in the pool
}

// variant is what stays the same through a search.
type variant struct {
	cards   uint64    // all that are in the game
	takers  [4]uint64 // the 2s that each row's head takes
	length  uint8     // of a finished run
	pooling bool
	fixed   bool
	pinning bool // a 2 that heads a run never moves again
}

// pack copies a tableau. Pooling is granted only where 2s move freely.
func pack(t gaps.Tableau, pooling bool) (board, variant) {
	rules := t.Rules()
	v := variant{length: uint8(t.Ranks() - 1), fixed: rules.FixedSuits, pinning: rules.FixedSuits || rules.LockedTwos}
	v.pooling = pooling && !v.pinning
	v.cards = eachRow * (2<<v.length - 2)
	var b board
	found := 0
	for row := range gaps.Rows {
		v.takers[row] = allTwos
		if suit, fixed := t.RowSuit(row); fixed {
			v.takers[row] = bit(uint8(suit)*stride + twoSlot)
		}
		b.at[row*stride] = open
		for column := range t.Ranks() {
			cell := uint8(row*stride + headSlot + column)
			if c := t.At(gaps.Place{Row: row, Column: column}); c != card.None {
				b.put(packCard(c), cell)
			} else {
				b.at[cell], b.gaps[found] = gap, cell
				found++
			}
		}
	}
	if v.pooling {
		for _, cell := range b.gaps {
			if isHead(cell) {
				b.openHead(cell)
			}
		}
	}
	return b, v
}

func packCard(c card.Card) uint8 { return uint8(c.Suit())*stride + uint8(c.Rank()) - 1 }

func unpackCard(c uint8) card.Card { return card.New(card.Rank(c%stride+1), card.Suit(c/stride)) }

func isHead(cell uint8) bool { return cell%stride == headSlot }
func isTwo(c uint8) bool     { return c%stride == twoSlot }
func bit(i uint8) uint64     { return 1 << (i & 63) }
func lowest(set uint64) uint8 {
	return uint8(bits.TrailingZeros64(set)) & 63
}

func (b *board) put(c, cell uint8) { b.at[cell&63], b.cell[c&63] = c, cell }

func (b *board) gapSet() uint64 {
	return bit(b.gaps[0]) | bit(b.gaps[1]) | bit(b.gaps[2]) | bit(b.gaps[3])
}

// fluid reports whether a head is empty, so that the 2s in the first column can change places.
func (b *board) fluid() bool { return b.gapSet()&heads != 0 }

// leads reports whether a 2 is where a run may start.
func (b *board) leads(v *variant, two uint8) bool {
	cell := b.cell[two&63]
	return cell == pool || isHead(cell) && v.takers[cell/stride&3]&bit(two) != 0
}

// looseTwos returns the 2s that an empty head may draw.
func (b *board) looseTwos(v *variant) uint64 {
	loose := allTwos &^ b.pooled
	if v.pinning {
		for two := uint8(twoSlot); two < 64; two += stride {
			if b.leads(v, two) {
				loose &^= bit(two)
			}
		}
	}
	return loose
}

// follows reports whether a card above a 2 lies to the right of the next lower of its suit.
func (b *board) follows(c uint8) bool {
	left, lower := b.cell[c&63]-1, b.cell[(c-1)&63]
	if lower == pool {
		return b.shared&bit(left) != 0
	}
	return left == lower
}

// runs returns the length of each suit's run.
func (b *board) runs(v *variant) (runs [4]int) {
	for suit := range runs {
		two := uint8(suit*stride + twoSlot)
		if !b.leads(v, two) {
			continue
		}
		length := uint8(1)
		for length < v.length && b.follows(two+length) {
			length++
		}
		runs[suit] = int(length)
	}
	return runs
}

func (b *board) won(v *variant) bool {
	// Cheap and nearly always enough: a won board has its gaps in the last column.
	if b.gapSet() != heads<<v.length {
		return false
	}
	runs := b.runs(v)
	return runs[0]+runs[1]+runs[2]+runs[3] == 4*int(v.length)
}
