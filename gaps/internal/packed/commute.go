package packed

// Most steps of a board can be made in either order with the same result. The
// order matters to a card only when a neighbour in rank moves first: the lower
// takes its gap away, and the higher uses it where it lies.

// plainSteps returns the cards whose step is the only one for both the card and its gap.
func (b *board) plainSteps(v *variant, steps []step) (cards uint64) {
	for _, s := range steps {
		c := s.card()
		behindFreeTwo := !v.pinning && isTwo(c-1) && isHead(s.to()-1)
		if v.fixed || !isTwo(c) && !behindFreeTwo {
			cards |= bit(c)
		}
	}
	return cards
}

// firstCards applies the commuting rule. It looks for a few plain steps such
// that any win can be reordered to begin with one of them, and returns their
// cards, or 0 if it finds none. It leaves f as wide as it has seen the future to be.
func (b *board) firstCards(v *variant, f *future, asleep uint64) (first uint64) {
	if !b.settle(v, f) {
		return 0
	}
	best := *f
	for untried := best.held &^ asleep; untried != 0; untried &= best.held {
		c := untried & -untried
		untried &^= c
		*f = best
		if b.release(f, c); b.settle(v, f) {
			best = *f
		}
	}
	return best.held
}

// settle runs a future on for as long as some held step is sure to stay open, and reports whether one did to the end.
func (b *board) settle(v *variant, f *future) bool {
	for f.held&^(f.moved<<1) != 0 {
		if b.releaseUsed(v, f); f.stale == 0 {
			return true
		}
		b.spread(v, f)
	}
	return false
}

// finish runs a future to its end.
func (b *board) finish(v *variant, f *future) {
	for b.releaseUsed(v, f); f.stale != 0; b.releaseUsed(v, f) {
		b.spread(v, f)
	}
}

// releaseUsed lets go each held card that the next higher can come behind, since its step may then have to be the later.
func (b *board) releaseUsed(v *variant, f *future) {
	for held := f.held & (f.moved >> 1); held != 0; held &= held - 1 {
		c := lowest(held)
		if behind := b.cell[c] + 1; f.free&bit(behind) != 0 && b.at[behind&63] != c+1 {
			b.release(f, bit(c))
		}
	}
}

func (b *board) release(f *future, cards uint64) {
	f.held &^= cards
	for ; cards != 0; cards &= cards - 1 {
		if c := lowest(cards); isTwo(c) {
			f.stale |= heads
		} else {
			f.stale |= bit(b.cell[(c-1)&63])
		}
	}
}
