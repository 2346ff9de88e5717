package packed

import "github.com/patience/patience/gaps/internal/board"

// penalties count against a line each card that ends where the held lines have
// long been leaving it, as in guided local search. That drives the annealer off a good line that cannot win.
type penalties struct {
	weight   [stepCount]int32 // by card and cell, in 256ths of merit
	trials   int32
	nextFade int32
}

const (
	penaltyEvery = 8 // trials
	// The most that one card can cost, and the trials it takes to get there, both grow as the search goes on.
	firstCeiling, lastCeiling = 4 * board.LinkMerit, 16 * board.LinkMerit
	firstMemory, lastMemory   = 1000, 100_000
)

func (p *penalties) of(b *pooledBoard, v *variant) int32 {
	var sum int32
	for c := uint8(twoSlot); c < twoSlot+v.length; c++ {
		sum += p.ofCard(b, c) + p.ofCard(b, c+stride) + p.ofCard(b, c+2*stride) + p.ofCard(b, c+3*stride)
	}
	return sum >> 8
}

func (p *penalties) ofCard(b *pooledBoard, c uint8) int32 {
	return p.weight[board.NewStep(c, b.Cell[c&63])%stepCount]
}

// raise counts a trial spent holding a line that ends in b, and reports whether the weights changed.
func (p *penalties) raise(b *pooledBoard, v *variant) bool {
	if p.trials++; p.trials%penaltyEvery != 0 {
		return false
	}
	ceiling, memory := min(firstCeiling+p.trials/40, lastCeiling), min(firstMemory+p.trials/3, lastMemory)
	rise := ceiling << 8 * penaltyEvery / memory
	for cards := v.cards; cards != 0; cards &= cards - 1 {
		c := lowest(cards)
		if cell := b.Cell[c]; cell%stride == c%stride || cell == pool {
			p.weight[board.NewStep(c, cell)] += rise / 2 // it is in the column where it belongs
		} else {
			p.weight[board.NewStep(c, cell)%stepCount] += rise
		}
	}
	if p.trials >= p.nextFade {
		for i := range p.weight {
			p.weight[i] -= p.weight[i] >> 3
		}
		p.trials = min(p.trials, 1<<20) // past all growth, and far from overflow
		p.nextFade = p.trials + memory/8
	}
	return true
}
