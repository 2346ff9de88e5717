//go:build !(goexperiment.simd && amd64)

package network

import "math"

// AddProduct adds a×b to sum. The rows of b and of sum must be contiguous, and a multiple of Block long.
func AddProduct(sum, a, b Matrix) {
	// Most rectified values are zero, so each row's other values are listed first.
	terms := make([]term, a.Columns)
	for row := range a.Rows {
		count := 0
		for k := range a.Columns {
			factor := a.Values[row*a.RowStep+k*a.ColumnStep]
			terms[count] = term{factor, int32(k * b.RowStep)}
			if math.Float32bits(factor) != 0 { // comparing integers compiles without a branch
				count++
			}
		}
		for column := 0; column < b.Columns; column += 8 {
			addEight((*[8]float32)(sum.Values[row*sum.RowStep+column:]), terms[:count], b.Values[column:])
		}
	}
}

// A term is a value of a, and the start of the row of b that it multiplies.
type term struct {
	factor float32
	start  int32
}

// addEight works on eight columns at once, whose sums stay in registers.
func addEight(sum *[8]float32, terms []term, b []float32) {
	var s0, s1, s2, s3, s4, s5, s6, s7 float32
	for _, t := range terms {
		start := int(t.start)
		row := b[start : start+8 : start+8]
		s0 += t.factor * row[0]
		s1 += t.factor * row[1]
		s2 += t.factor * row[2]
		s3 += t.factor * row[3]
		s4 += t.factor * row[4]
		s5 += t.factor * row[5]
		s6 += t.factor * row[6]
		s7 += t.factor * row[7]
	}
	for i, s := range [...]float32{s0, s1, s2, s3, s4, s5, s6, s7} {
		sum[i] += s
	}
}

// Rectify zeroes each value whose gate is not positive. The length must be a multiple of Block.
func Rectify(values, gates []float32) {
	for i, gate := range gates {
		bits := math.Float32bits(values[i])
		if int32(math.Float32bits(gate)) <= 0 { // comparing integers compiles without a branch
			bits = 0
		}
		values[i] = math.Float32frombits(bits)
	}
}

// Add adds each term to its sum. The length must be a multiple of Block.
func Add(sums, terms []float32) {
	for i, term := range terms {
		sums[i] += term
	}
}
