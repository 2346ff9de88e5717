package packed

import (
	"math/bits"

	"github.com/patience/patience/gaps/internal/board"
)

// step is a card going to a cell, or to the pool. A step to the pool is no move of the plain rules.
type step = board.Step

const (
	stepCount = board.StepCount
	maxSteps  = board.MaxLegal
)

// steps lists every legal step in the caller's buffer.
func (b *pooledBoard) steps(v *variant, buffer *[maxSteps]step) []step {
	steps := buffer[:0]
	if !v.pooling {
		return b.Legal(steps)
	}
	poolListed := false
	for _, to := range b.Gaps {
		var cards uint64
		switch left := b.At[(to-1)&63]; {
		case left != open:
			cards = bit(left+1) & v.cards
		case !board.IsHead(to):
			cards = b.pooled << 1
		case !poolListed:
			cards, to = allTwos&^b.pooled, pool
			poolListed = true
		}
		for ; cards != 0; cards &= cards - 1 {
			steps = append(steps, board.NewStep(lowest(cards), to))
		}
	}
	return steps
}

// play makes a legal step.
func (b *pooledBoard) play(v *variant, s step) {
	if !v.pooling {
		b.Play(s)
		return
	}
	c, to := s.Card(), s.To()
	from := b.Cell[c]
	for i, cell := range b.Gaps {
		if cell == to || to == pool && board.IsHead(cell) {
			b.Gaps[i] = from
			break
		}
	}
	b.At[from&63] = gap
	if to == pool {
		b.Cell[c] = pool
		b.pooled |= bit(c)
		b.seatLastTwo()
		return
	}
	b.Put(c, to)
	switch {
	case board.IsHead(from):
		b.openHead(from)
	case b.At[(to-1)&63] == open && !b.fluid():
		// The 2s can no longer change places, so this 3 settles where its own must have been.
		b.seat(c-1, to-1)
		b.seatLastTwo()
	}
}

// openHead empties a head, which returns every 2 in the first column to the pool.
func (b *pooledBoard) openHead(head uint8) {
	b.At[head&63] = open
	b.shared |= bit(head)
	for two := uint8(twoSlot); two < 64; two += stride {
		if cell := b.Cell[two]; board.IsHead(cell) {
			b.At[cell&63], b.Cell[two] = open, pool
			b.shared |= bit(cell)
			b.pooled |= bit(two)
		}
	}
}

func (b *pooledBoard) seat(two, head uint8) {
	b.Put(two, head)
	b.shared &^= bit(head)
	b.pooled &^= bit(two)
}

// seatLastTwo gives a pool with no choice left its one spelling.
func (b *pooledBoard) seatLastTwo() {
	if b.pooled != 0 && bits.OnesCount64(b.shared) == 1 {
		b.seat(lowest(b.pooled), lowest(b.shared))
	}
}
