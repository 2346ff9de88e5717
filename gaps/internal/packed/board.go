// Package packed searches one Gaps tableau, on a packed twin of the rules.
// docs/gaps-solver.md explains the searches and argues each pruning rule.
package packed

import (
	"math/bits"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
)

// The searches work on sets of cells and of cards, each one word. Package board explains their numbers.
const (
	stride   = board.Stride
	eachRow  = 1 | 1<<stride | 1<<(2*stride) | 1<<(3*stride)
	heads    = board.Heads
	allTwos  = eachRow << 1
	headSlot = 1 // cell % stride in the first column
	twoSlot  = 1 // card % stride for a 2
)

// What a cell holds when it holds no card.
const (
	gap  = board.Gap
	open = board.Wall // the wall left of a row, or a head that pooled 2s share
)

// pool is the cell of a card that is in its final column but has not chosen its row.
const pool = 0

// pooledBoard is a tableau, for the annealer and the walker. With pooling it stands for every
// order of its pooled 2s, and a gap in a head means only that some head is empty.
type pooledBoard struct {
	board.Board
	shared uint64 // the heads that pooled 2s share
	pooled uint64 // the 2s in the pool
}

// variant is what stays the same through a search.
type variant struct {
	cards   uint64 // all that are in the game
	length  uint8  // of a finished run
	pooling bool
	fixed   bool
	pinning bool // a 2 that heads a run never moves again
}

// pack copies a tableau. Pooling is granted only where 2s move freely.
func pack(t gaps.Tableau, pooling bool) (pooledBoard, variant) {
	b := pooledBoard{Board: board.Pack(t)}
	rules := t.Rules()
	v := variant{length: b.Length, fixed: rules.FixedSuits, pinning: rules.FixedSuits || rules.LockedTwos}
	v.pooling = pooling && !v.pinning
	v.cards = eachRow * (2<<v.length - 2)
	if v.pooling {
		for _, cell := range b.Gaps {
			if board.IsHead(cell) {
				b.openHead(cell)
			}
		}
	}
	return b, v
}

func bit(i uint8) uint64 { return 1 << (i & 63) }
func lowest(set uint64) uint8 {
	return uint8(bits.TrailingZeros64(set)) & 63
}

// fluid reports whether a head is empty, so that the 2s in the first column can change places.
func (b *pooledBoard) fluid() bool { return b.GapSet()&heads != 0 }

// leads reports whether a 2 is in the pool, or where a run may start.
func (b *pooledBoard) leads(two uint8) bool { return b.Cell[two&63] == pool || b.Leads(two) }

// follows reports whether a card above a 2 lies to the right of the next lower of its suit.
func (b *pooledBoard) follows(c uint8) bool {
	left, lower := b.Cell[c&63]-1, b.Cell[(c-1)&63]
	if lower == pool {
		return b.shared&bit(left) != 0
	}
	return left == lower
}

// runs returns the length of each suit's run.
func (b *pooledBoard) runs(v *variant) (runs [4]int) {
	for suit := range runs {
		two := uint8(suit*stride + twoSlot)
		if !b.leads(two) {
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

// inRuns counts the cards in all four runs.
func (b *pooledBoard) inRuns(v *variant) int {
	runs := b.runs(v)
	return runs[0] + runs[1] + runs[2] + runs[3]
}

func (b *pooledBoard) won(v *variant) bool {
	// Cheap and nearly always enough: a won board has its gaps in the last column.
	return b.GapSet() == heads<<v.length && b.inRuns(v) == 4*int(v.length)
}
