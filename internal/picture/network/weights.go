package network

import (
	"encoding/binary"
	"errors"
	"math"
)

// Encode stores the weights, layer by layer and column by column. A column is a little-endian float32,
// and then a signed byte for each weight, to be multiplied by it.
func (n Network) Encode() []byte {
	var data []byte
	for _, layer := range n {
		weights := layer.Weights
		for column := range weights.Columns {
			greatest := 1e-9
			for row := range weights.Rows {
				greatest = max(greatest, math.Abs(float64(weights.At(row, column))))
			}
			unit := float32(greatest / math.MaxInt8)
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(unit))
			for row := range weights.Rows {
				data = append(data, byte(int8(math.Round(float64(weights.At(row, column)/unit)))))
			}
		}
	}
	return data
}

// Decode reads what Encode wrote.
func Decode(data []byte) (Network, error) {
	network := New()
	size := 0
	for _, layer := range network {
		size += (4 + layer.Weights.Rows) * layer.Weights.Columns
	}
	if len(data) != size {
		return nil, errors.New("the weights are for a network of another shape")
	}
	for _, layer := range network {
		weights := layer.Weights
		for column := range weights.Columns {
			unit := math.Float32frombits(binary.LittleEndian.Uint32(data))
			for row, weight := range data[4:][:weights.Rows] {
				weights.Values[row*weights.Columns+column] = unit * float32(int8(weight))
			}
			data = data[4+weights.Rows:]
		}
	}
	return network, nil
}
