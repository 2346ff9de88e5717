package packed

import (
	"encoding/binary"
	"math/bits"
)

// The merit of a card that follows its lower neighbour, and what it gains in a run.
const (
	linkMerit = 256
	runMerit  = 26
)

// orderliness rates the end of a trial by how near it is to a win.
func orderliness(a *annealer) int32 {
	b := &a.trialEnd
	var links, runs int
	for two := uint8(twoSlot); two < 64; two += stride {
		linked := (b.linksFrom(two+2) | b.linksFrom(two+6)<<4) << 2
		if b.leads(&a.variant, two) {
			linked |= 1
		}
		if b.follows(two + 1) {
			linked |= 2
		}
		linked &= 1<<a.length - 1
		links += bits.OnesCount64(linked)
		runs += bits.TrailingZeros64(^linked)
	}
	return int32(links*linkMerit + runs*runMerit)
}

// linksFrom tests eight cards at once, from c up, and sets a bit for each that lies right of the one below it.
func (b *board) linksFrom(c uint8) uint64 {
	const ones = 0x0101010101010101
	differ := binary.LittleEndian.Uint64(b.cell[c:]) ^ (binary.LittleEndian.Uint64(b.cell[c-1:]) + ones)
	// Cells are below 128, so only a zero byte keeps its top bit clear.
	same := ^(differ + 0x7F*ones) >> 7 & ones
	return same * 0x0102040810204080 >> 56
}
