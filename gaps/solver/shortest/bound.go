package shortest

import (
	"math/bits"

	"github.com/patience/patience/gaps/internal/board"
)

const noWin = 1 << 20

// future holds, for each card, the cells that it could ever move to if a cell, once
// empty, stayed empty for every card at once. Real play can do no more.
type future [64]uint64

// spread works the future out with one card kept still, or none for 0. It gives up, and returns
// false, as soon as the card below that one can move or the card above can come behind it.
func (f *future) spread(b *board.Board, still uint8) bool {
	var free, behind uint64
	for _, gap := range b.Gaps {
		free |= 1 << gap
	}
	if still != 0 && b.At[(b.Cell[still]+1)&63] != still+1 {
		behind = 2 << b.Cell[still]
	}
	for before := uint64(0); before != free; {
		before = free
		for two := uint8(1); two < 64; two += board.Stride {
			open := b.HeadsFor(two)
			if !b.Leads(two) || free&board.Heads&^(1<<b.Cell[two]) != 0 {
				open &= free
			} else {
				open = 0
			}
			for c := two; c < two+b.Length; c++ {
				here := uint64(1) << (b.Cell[c&63] & 63)
				if c == still {
					open = 0
				}
				f[c&63] = open
				if open&^here != 0 {
					free |= here
				}
				open = (open | here) << 1 & free
			}
		}
		if still != 0 && (f[still-1] != 0 || f[(still+1)&63]&behind != 0) {
			return false
		}
	}
	return true
}

// goesFirst reports whether every win makes this step, and could as well begin with it.
// That is so if, until it is made, the lower card cannot leave and the higher cannot come behind.
func goesFirst(b *board.Board, s board.Step) bool {
	var f future
	return !board.IsTwo(s.Card()) && f.spread(b, s.Card())
}

// leastMoves is a lower bound on a win without a redeal, or noWin.
func leastMoves(b *board.Board) int {
	var f future
	f.spread(b, 0)
	var moves [4][4]int // by suit and row
	for suit := range uint8(4) {
		two := suit*board.Stride + 1
		rows := uint64(board.Heads)
		for c := two; c < two+b.Length; c++ {
			rows &= (f[c&63] | 1<<b.Cell[c&63]) >> (c - two)
		}
		moves[suit] = [4]int{noWin, noWin, noWin, noWin}
		for ; rows != 0; rows &= rows - 1 {
			head := uint8(bits.TrailingZeros64(rows))
			moves[suit][head/board.Stride] = leastForRun(b, two, head)
		}
	}
	least := noWin
	for i := range 4 {
		for j := range i {
			k := (i + 1) % 4
			for k == i || k == j {
				k = (k + 1) % 4
			}
			l := 6 - i - j - k
			upper := min(moves[0][i]+moves[1][j], moves[0][j]+moves[1][i])
			least = min(least, upper+min(moves[2][k]+moves[3][l], moves[2][l]+moves[3][k]))
		}
	}
	return least
}

// leastForRun counts a move for each card of a suit that is not at home in a row. It counts two for one
// that lies in the home of a lower card, with none at home between: it must leave before that can arrive.
func leastForRun(b *board.Board, two, head uint8) (moves int) {
	from := head // the first cell after the last card at home
	for c, home := two, head; c < two+b.Length; c, home = c+1, home+1 {
		switch cell := b.Cell[c&63]; {
		case cell == home:
			from = home + 1
		case from <= cell && cell < home:
			moves += 2
		default:
			moves++
		}
	}
	return moves
}
