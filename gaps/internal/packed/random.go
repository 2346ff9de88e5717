package packed

import "math/bits"

// source is SplitMix64. It is written out because it inlines, and because a
// search's course must not change with a library's version.
type source uint64

func (s *source) next() uint64 {
	*s += 0x9E3779B97F4A7C15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// below returns a number from 0 to n−1.
func (s *source) below(n int) int { return int(s.next() >> 32 * uint64(n) >> 32) }

// surprise returns −log₂ of a uniform number, in 256ths and without floating point.
func (s *source) surprise() int32 {
	u := s.next() | 1
	zeros := bits.LeadingZeros64(u)
	return int32(zeros+1)<<8 - int32(u<<zeros>>55&255)
}
