package packed

import (
	"math/bits"

	"github.com/patience/patience/gaps"
)

// step is a card going to a cell, or to the pool.
type step uint16

// stepCount bounds the values of a step, and maxSteps the steps open at once: four 2s for each gap.
const (
	stepCount = 64 * 64
	maxSteps  = 16
)

func newStep(c, to uint8) step { return step(c)<<6 | step(to) }
func (s step) card() uint8     { return uint8(s>>6) & 63 }
func (s step) to() uint8       { return uint8(s & 63) }

// asMoves turns a line into the rules' own moves. A step to the pool is none of them.
func asMoves(line []step) []gaps.Move {
	moves := make([]gaps.Move, len(line))
	for i, s := range line {
		moves[i] = gaps.Follow(unpackCard(s.card()))
		if isTwo(s.card()) {
			moves[i] = gaps.Lead(unpackCard(s.card()).Suit(), int(s.to()/stride))
		}
	}
	return moves
}

// steps lists every legal step in the caller's buffer.
func (b *board) steps(v *variant, buffer *[maxSteps]step) []step {
	steps := buffer[:0]
	poolListed := false
	for _, to := range b.gaps {
		var cards uint64
		switch left := b.at[(to-1)&63]; {
		case left != open:
			cards = bit(left+1) & v.cards
		case !isHead(to):
			cards = b.pooled << 1
		case !v.pooling:
			cards = b.looseTwos(v) & v.takers[to/stride&3]
		case !poolListed:
			cards, to, poolListed = allTwos&^b.pooled, pool, true
		}
		for ; cards != 0; cards &= cards - 1 {
			steps = append(steps, newStep(lowest(cards), to))
		}
	}
	return steps
}

// play makes a legal step.
func (b *board) play(v *variant, s step) {
	c, to := s.card(), s.to()
	from := b.cell[c]
	for i, cell := range b.gaps {
		if cell == to || to == pool && isHead(cell) {
			b.gaps[i] = from
			break
		}
	}
	b.at[from&63] = gap
	if to == pool {
		b.cell[c] = pool
		b.pooled |= bit(c)
		b.seatLastTwo()
		return
	}
	b.put(c, to)
	switch {
	case !v.pooling:
	case isHead(from):
		b.openHead(from)
	case b.at[(to-1)&63] == open && !b.fluid():
		// The 2s can no longer change places, so this 3 settles where its own must have been.
		b.seat(c-1, to-1)
		b.seatLastTwo()
	}
}

// openHead empties a head, which returns every 2 in the first column to the pool.
func (b *board) openHead(head uint8) {
	b.at[head&63] = open
	b.shared |= bit(head)
	for two := uint8(twoSlot); two < 64; two += stride {
		if cell := b.cell[two]; isHead(cell) {
			b.at[cell&63], b.cell[two] = open, pool
			b.shared |= bit(cell)
			b.pooled |= bit(two)
		}
	}
}

func (b *board) seat(two, head uint8) {
	b.put(two, head)
	b.shared &^= bit(head)
	b.pooled &^= bit(two)
}

// seatLastTwo gives a pool with no choice left its one spelling.
func (b *board) seatLastTwo() {
	if b.pooled != 0 && bits.OnesCount64(b.shared) == 1 {
		b.seat(lowest(b.pooled), lowest(b.shared))
	}
}
