//go:build goexperiment.simd && amd64

// This twin of product.go is for training, which it makes about ten times as fast. It needs AVX-512.

package network

import "simd/archsimd"

const lanes = 16

// AddProduct adds a×b to sum. The rows of b and of sum must be contiguous, and a multiple of Block long.
func AddProduct(sum, a, b Matrix) {
	for column := 0; column < b.Columns; column += Block {
		for row := 0; row < a.Rows; row += 4 {
			addFourRows(&sum, &a, &b, row, column)
		}
	}
}

// addFourRows works on four rows of one block, whose sums stay in registers.
// Past the end of a, it repeats the last row and drops the result.
func addFourRows(sum, a, b *Matrix, row, column int) {
	last := a.Rows - 1
	length := (a.Columns-1)*a.ColumnStep + 1
	a0 := a.Values[row*a.RowStep:][:length]
	a1 := a.Values[min(row+1, last)*a.RowStep:][:length]
	a2 := a.Values[min(row+2, last)*a.RowStep:][:length]
	a3 := a.Values[min(row+3, last)*a.RowStep:][:length]
	values := b.Values
	rowStep := b.RowStep
	columnStep := a.ColumnStep
	var left0, right0, left1, right1, left2, right2, left3, right3 archsimd.Float32x16
	for k, start := 0, column; k < length; k, start = k+columnStep, start+rowStep {
		block := (*[Block]float32)(values[start : start+Block])
		left := archsimd.LoadFloat32x16Slice(block[:lanes])
		right := archsimd.LoadFloat32x16Slice(block[lanes:])
		factor := archsimd.BroadcastFloat32x16(a0[k])
		left0, right0 = factor.MulAdd(left, left0), factor.MulAdd(right, right0)
		factor = archsimd.BroadcastFloat32x16(a1[k])
		left1, right1 = factor.MulAdd(left, left1), factor.MulAdd(right, right1)
		factor = archsimd.BroadcastFloat32x16(a2[k])
		left2, right2 = factor.MulAdd(left, left2), factor.MulAdd(right, right2)
		factor = archsimd.BroadcastFloat32x16(a3[k])
		left3, right3 = factor.MulAdd(left, left3), factor.MulAdd(right, right3)
	}
	results := [...]archsimd.Float32x16{left0, right0, left1, right1, left2, right2, left3, right3}
	for i := range 2 * min(4, a.Rows-row) {
		sums := sum.Values[(row+i/2)*sum.RowStep+column+i%2*lanes:]
		archsimd.LoadFloat32x16Slice(sums).Add(results[i]).StoreSlice(sums)
	}
	archsimd.ClearAVXUpperBits()
}

// Rectify zeroes each value whose gate is not positive. The length must be a multiple of Block.
func Rectify(values, gates []float32) {
	var zero archsimd.Float32x16
	for i := 0; i < len(gates); i += lanes {
		open := archsimd.LoadFloat32x16Slice(gates[i:]).Greater(zero)
		archsimd.LoadFloat32x16Slice(values[i:]).Masked(open).StoreSlice(values[i:])
	}
	archsimd.ClearAVXUpperBits()
}

// Add adds each term to its sum. The length must be a multiple of Block.
func Add(sums, terms []float32) {
	for i := 0; i < len(terms); i += lanes {
		archsimd.LoadFloat32x16Slice(sums[i:]).Add(archsimd.LoadFloat32x16Slice(terms[i:])).StoreSlice(sums[i:])
	}
	archsimd.ClearAVXUpperBits()
}
