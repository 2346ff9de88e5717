package board

import "math/bits"

// Random is a SplitMix64 generator. It is written out because it inlines, and because a
// search's course must not change with a library's version.
type Random uint64

const goldenRatio = 0x9E3779B97F4A7C15

// Next returns 64 random bits.
func (r *Random) Next() uint64 {
	*r += goldenRatio
	return Mix(uint64(*r))
}

// Below returns a number from 0 to n−1.
func (r *Random) Below(n int) int { return int(r.Next() >> 32 * uint64(n) >> 32) }

// Surprise returns −log₂ of a uniform fraction, in 256ths and without floating point. It is at least 1.
func (r *Random) Surprise() int32 {
	u := r.Next() | 1
	zeros := bits.LeadingZeros64(u)
	return int32(zeros+1)<<8 - int32(u<<zeros>>55&255)
}

// Mix scatters the bits of a number, one to one.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Hash stands for a card in a cell, so that a board's hash can be kept up move by move.
func Hash(c, cell uint8) uint64 { return Mix(uint64(NewStep(c, cell)) * goldenRatio) }
