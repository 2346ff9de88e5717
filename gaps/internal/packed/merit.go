package packed

import (
	"math/bits"

	"github.com/patience/patience/gaps/internal/board"
)

// orderliness rates the end of a trial by how near it is to a win.
func orderliness(a *annealer) int32 {
	b := &a.trialEnd
	var links, runs int
	for two := uint8(twoSlot); two < 64; two += stride {
		linked := (b.LinksFrom(two+2) | b.LinksFrom(two+6)<<4) << 2
		if b.leads(two) {
			linked |= 1
		}
		if b.follows(two + 1) {
			linked |= 2
		}
		linked &= 1<<a.length - 1
		links += bits.OnesCount64(linked)
		runs += bits.TrailingZeros64(^linked)
	}
	return int32(links*board.LinkMerit + runs*board.RunMerit)
}
