package packed

// tedium counts against a line each card that ends where the held lines have
// long been leaving it. That drives the annealer off a good line that cannot win.
type tedium struct {
	weight   [stepCount]int32 // by card and cell, in 256ths of merit
	trials   int32
	nextFade int32
}

const (
	tediumEvery = 8 // trials
	// The most that one card can cost, and the trials it takes to get there, both grow as the search goes on.
	firstCeiling, lastCeiling = 4 * linkMerit, 16 * linkMerit
	firstMemory, lastMemory   = 1000, 100_000
)

func (t *tedium) of(b *board, v *variant) int32 {
	var sum int32
	for c := uint8(twoSlot); c < twoSlot+v.length; c++ {
		sum += t.ofCard(b, c) + t.ofCard(b, c+stride) + t.ofCard(b, c+2*stride) + t.ofCard(b, c+3*stride)
	}
	return sum >> 8
}

func (t *tedium) ofCard(b *board, c uint8) int32 {
	return t.weight[newStep(c, b.cell[c&63])%stepCount]
}

// endure counts a trial spent holding a line that ends in b, and reports whether the weights changed.
func (t *tedium) endure(b *board, v *variant) bool {
	if t.trials++; t.trials%tediumEvery != 0 {
		return false
	}
	ceiling, memory := min(firstCeiling+t.trials/40, lastCeiling), min(firstMemory+t.trials/3, lastMemory)
	rise := ceiling << 8 * tediumEvery / memory
	for cards := v.cards; cards != 0; cards &= cards - 1 {
		c := lowest(cards)
		if cell := b.cell[c]; cell%stride == c%stride || cell == pool {
			t.weight[newStep(c, cell)] += rise / 2 // it is in the column where it belongs
		} else {
			t.weight[newStep(c, cell)%stepCount] += rise
		}
	}
	if t.trials >= t.nextFade {
		for i := range t.weight {
			t.weight[i] -= t.weight[i] >> 3
		}
		t.trials = min(t.trials, 1<<20) // past all growth, and far from overflow
		t.nextFade = t.trials + memory/8
	}
	return true
}
