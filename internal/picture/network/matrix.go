package network

import (
	"math"
	"slices"
)

// Block divides the number of columns in every product, so that the loops need no remainders.
const Block = 32

// A Matrix is a table of values with a step between rows and between columns, so it can be transposed for nothing.
type Matrix struct {
	Rows, Columns       int
	RowStep, ColumnStep int
	Values              []float32
}

// Dense returns a matrix whose values are stored row by row.
func Dense(rows, columns int, values []float32) Matrix {
	return Matrix{rows, columns, columns, 1, values}
}

// At returns one value.
func (m Matrix) At(row, column int) float32 { return m.Values[row*m.RowStep+column*m.ColumnStep] }

// Transposed shares the values of m.
func (m Matrix) Transposed() Matrix {
	return Matrix{m.Columns, m.Rows, m.ColumnStep, m.RowStep, m.Values}
}

// LogSoftmax turns one group of the network's outputs into log-probabilities.
func LogSoftmax[F float32 | float64](outputs []F) []float64 {
	greatest := float64(slices.Max(outputs))
	total := 0.0
	for _, output := range outputs {
		total += math.Exp(float64(output) - greatest)
	}
	logs := make([]float64, len(outputs))
	for i, output := range outputs {
		logs[i] = float64(output) - greatest - math.Log(total)
	}
	return logs
}
