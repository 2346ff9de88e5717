package main

import (
	"math"
	"math/rand/v2"

	"github.com/patience/patience/cartwheel/internal/packed"
)

type row [packed.Units]float32

// network is a packed.Net before rounding. Its last row is the output's.
type network [packed.FeatureCount + 1]row

const output = packed.FeatureCount

func scaleOf(rowNumber int) float32 {
	if rowNumber == output {
		return packed.OutputScale
	}
	return packed.InputScale
}

func randomNetwork(rng *rand.Rand) *network {
	var n network
	for i := range n {
		for unit := range n[i] {
			n[i][unit] = float32(rng.NormFloat64() * 0.01)
		}
	}
	for unit := range n[output] {
		n[output][unit] = 0.5 - float32(unit%2)
	}
	return &n
}

// rounded also clips the network's own weights to what a byte can hold.
func (n *network) rounded() packed.Net {
	data := make([]byte, 0, packed.NetBytes)
	for i := range n {
		scale := scaleOf(i)
		for unit, w := range &n[i] {
			if w *= scale; w < -127 || w > 127 {
				w = max(-127, min(w, 127))
				n[i][unit] = w / scale
			}
			data = append(data, byte(w+128.5))
		}
	}
	return packed.Net(data)
}

// learn moves the chance of these features towards a target.
func (n *network) learn(features []uint16, target, rate float64) {
	var sums, change row
	for _, feature := range features {
		sums.add(&n[feature])
	}
	var score float32
	for unit, sum := range sums {
		score += max(sum, 0) * n[output][unit]
	}
	step := float32(rate * (target - logistic(float64(score))))
	for unit, sum := range sums {
		if sum > 0 {
			change[unit] = step * n[output][unit]
			n[output][unit] += step * sum / 4
		}
	}
	for _, feature := range features {
		n[feature].add(&change)
	}
}

func (r *row) add(other *row) {
	for i := 0; i < len(r); i += 4 { // unrolled, since most of the training time is spent here
		r[i] += other[i]
		r[i+1] += other[i+1]
		r[i+2] += other[i+2]
		r[i+3] += other[i+3]
	}
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
