package packed

import "math/bits"

// future holds all that could ever happen on a board if a cell, once empty,
// stayed empty for every card at once. What it rules out, real play cannot do.
type future struct {
	free  uint64 // cells that can be empty
	moved uint64 // cards that can move
	held  uint64 // cards that may not take the gap now open to them
	stale uint64 // cells to look at again, because more is free on their right
	twos  uint64 // the 2s that the rules let move; a pooled one counts, as it can change rows
}

func (b *board) newFuture(v *variant, held uint64) future {
	free := b.gapSet()
	return future{free: free, held: held, stale: free>>1 | free&heads, twos: b.looseTwos(v) | b.pooled}
}

// spread takes the future one round further. Every card that moves ends up in
// line with a lower card of its suit where that now lies, or with a 2 in a
// head; so each stale cell lets as many higher cards move as there are free
// cells in a row on its right.
func (b *board) spread(v *variant, f *future) {
	var moved uint64
	followers, leaders := v.cards&^allTwos, ^(f.held >> 1)
	for stale := f.stale; stale != 0; stale &= stale - 1 {
		cell := lowest(stale)
		moved |= train(bit(b.at[cell])&leaders, f.free>>cell>>1, followers)
	}
	for stale := f.stale & heads & (f.free | b.shared); stale != 0; stale &= stale - 1 {
		head, twos := lowest(stale), b.pooled
		if f.free&heads != 0 {
			twos = v.takers[head/stride] & f.twos &^ f.held
			moved |= twos
		}
		moved |= train(twos, f.free>>head>>1, followers)
	}
	moved &^= f.moved
	f.moved |= moved
	var freed uint64
	for ; moved != 0; moved &= moved - 1 {
		freed |= bit(b.cell[lowest(moved)])
	}
	f.free |= freed
	f.stale = leftOf(freed, f.free)
	if freed&heads != 0 {
		f.stale |= heads
	}
}

// train returns the followers that can line up behind the leaders in the free cells
// at the bottom of room. Several leaders must be of one rank.
func train(leaders, room, followers uint64) uint64 {
	next := leaders << 1
	unbroken := followers &^ (followers + next)
	return unbroken & (next<<(bits.TrailingZeros64(^room)&63) - next)
}

// leftOf returns each cell from which only free cells lead rightwards to one of cells.
func leftOf(cells, free uint64) uint64 {
	cells |= cells >> 1 & free
	free &= free >> 1
	cells |= cells >> 2 & free
	free &= free >> 2
	cells |= cells >> 4 & free
	free &= free >> 4
	cells |= cells >> 8 & free
	return cells >> 1
}

// reachesWin is the reach test. It fails if the cards that cannot move in a
// finished future do not fit a won board.
func (b *board) reachesWin(v *variant, f *future) bool {
	var rowOf, suitOf [4]uint8 // each plus 1, so that 0 means not yet known
	for stuck := v.cards &^ f.moved &^ b.pooled; stuck != 0; stuck &= stuck - 1 {
		c := lowest(stuck)
		suit, row := c/stride, b.cell[c]/stride&3
		if b.cell[c]%stride != c%stride || v.takers[row]&bit(suit*stride+twoSlot) == 0 {
			return false
		}
		if rowOf[suit] != row+1 && rowOf[suit]|suitOf[row] != 0 {
			return false
		}
		rowOf[suit], suitOf[row] = row+1, suit+1
	}
	return true
}
