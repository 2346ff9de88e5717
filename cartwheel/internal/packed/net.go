package packed

import (
	_ "embed" // for the weights

	"github.com/patience/patience/cartwheel"
)

// The shape of a Net. A weight w is stored as the byte 128 + w×scale.
const (
	Units       = 16
	InputScale  = 256
	OutputScale = 32
	// NetBytes is a row of weights for each feature, then the output's row.
	NetBytes = (FeatureCount + 1) * Units
	// ScoreScale is the score of a state whose odds of a win are e to 1.
	ScoreScale = InputScale * OutputScale
)

// Net is a network with one layer of rectified units, held as NetBytes bytes.
type Net string

var (
	//go:embed weights/book.bin
	bookNet Net
	//go:embed weights/book+strict-heap.bin
	strictNet Net
	//go:embed weights/pack-first.bin
	packFirstNet Net
	//go:embed weights/pack-only.bin
	packOnlyNet Net
)

// NetFor returns the network for a rule set. Only where the heap fills
// vacancies does strict-heap change the game enough to have its own.
func NetFor(rules cartwheel.Rules) Net {
	switch {
	case rules.Refill == cartwheel.PackFirst:
		return packFirstNet
	case rules.Refill == cartwheel.PackOnly:
		return packOnlyNet
	case rules.StrictHeap:
		return strictNet
	}
	return bookNet
}

// Score estimates the logarithm of the odds of a win, times ScoreScale, for a player who cannot see the pack.
func (n Net) Score(f *Features) int32 {
	// Four 16-bit sums ride in each word; 255 features cannot overflow them.
	const evenBytes = 0x00FF00FF00FF00FF
	var a, b, c, d uint64
	for _, feature := range f.List() {
		row := n[int(feature)*Units:][:Units]
		low, high := word(row), word(row[8:])
		a, b = a+low&evenBytes, b+low>>8&evenBytes
		c, d = c+high&evenBytes, d+high>>8&evenBytes
	}
	sums := [4]uint64{a, b, c, d}
	output := n[FeatureCount*Units:][:Units]
	var score int32
	for unit := range Units {
		sum := int32(uint16(sums[unit/8*2+unit%2]>>(unit%8/2*16))) - 128*int32(f.size)
		score += max(sum, 0) * (int32(output[unit]) - 128)
	}
	return score
}

// word reads eight bytes, the lowest first. It compiles to one load.
func word(n Net) uint64 {
	_ = n[7]
	return uint64(n[0]) | uint64(n[1])<<8 | uint64(n[2])<<16 | uint64(n[3])<<24 |
		uint64(n[4])<<32 | uint64(n[5])<<40 | uint64(n[6])<<48 | uint64(n[7])<<56
}
