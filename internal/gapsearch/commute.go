package gapsearch

// firstSteps applies the commuting rule. It looks for a set of cards whose
// steps nothing else can disturb or be disturbed by while they wait; any win can
// be reordered to begin with one of those, so the other steps are dropped.
// It also returns a future in which every mover is allowed, part finished.
func (b *board) firstSteps(v *variant, steps []step) ([]step, future) {
	var waiting uint64
	for _, s := range steps {
		if b.onlyChoice(v, s) {
			waiting |= bit(s.card())
		}
	}
	movers := b.movers(v)
	others := b.newFuture(movers &^ waiting)
	if waiting = b.undisturbed(v, &others, waiting); waiting == 0 {
		return steps, others
	}
	widest := others
	for untried := waiting; untried != 0 && waiting&(waiting-1) != 0; untried &= waiting {
		c := untried & -untried
		untried &^= c
		widest = others
		b.release(&widest, c)
		if rest := b.undisturbed(v, &widest, waiting&^c); rest != 0 {
			others, waiting = widest, rest
		}
	}
	b.release(&widest, movers&^widest.allowed)
	kept := steps[:0]
	for _, s := range steps {
		if waiting&bit(s.card()) != 0 {
			kept = append(kept, s)
		}
	}
	return kept, widest
}

// onlyChoice reports whether a step is the only one for both its card and its gap.
func (b *board) onlyChoice(v *variant, s step) bool {
	if isTwo(s.card()) {
		return v.fixed
	}
	return b.at[(s.to()-1)&63] != open
}

// undisturbed runs a future on while cards wait, and returns those still
// waiting at its end. A card stops waiting once a neighbour in rank can move:
// the lower would take its gap away, and the higher would use it where it lies.
func (b *board) undisturbed(v *variant, f *future, waiting uint64) uint64 {
	for waiting != 0 && f.stale != 0 {
		b.spread(v, f)
		if disturbed := waiting & (f.moved<<1 | f.moved>>1); disturbed != 0 {
			waiting &^= disturbed
			b.release(f, disturbed)
		}
	}
	return waiting
}

// release lets waiting cards move.
func (b *board) release(f *future, cards uint64) {
	f.allowed |= cards
	for ; cards != 0; cards &= cards - 1 {
		c := lowest(cards)
		f.stale |= bit(b.cell[(c-1)&63])
		if isTwo(c) || f.moved&bit(c-1) != 0 {
			// The lower card may stand in other lines by now.
			f.stale |= f.free>>1 | heads
		}
	}
}
