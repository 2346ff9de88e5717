package wins

import "math/bits"

// Dice is a SplitMix64 generator, so that a search takes the same course on every machine.
type Dice uint64

// Next returns 64 random bits.
func (d *Dice) Next() uint64 {
	*d += 0x9E3779B97F4A7C15
	return Mix(uint64(*d))
}

// Mix scatters the bits of a number, one to one.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Below returns a number from 0 to n−1.
func (d *Dice) Below(n int) int { return int(d.Next() >> 32 * uint64(n) >> 32) }

// surprise returns about −256·log₂ of a uniform fraction.
func (d *Dice) surprise() int {
	x := d.Next() | 1
	zeros := bits.LeadingZeros64(x)
	return zeros<<8 + int(^uint8(x<<zeros>>55))
}

// Hash stands for a card in a cell, so that a board's hash can be kept up move by move.
func Hash(c, cell uint8) uint64 { return Mix(uint64(NewStep(c, cell)) * 0x9E3779B97F4A7C15) }
