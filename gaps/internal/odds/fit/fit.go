package main

import (
	"math"

	"github.com/patience/patience/gaps/internal/odds"
)

type table [odds.Weights]float64

func (t *table) chance(s sample) float64 {
	logOdds := 0.0
	for _, term := range s.terms {
		logOdds += t[term]
	}
	return 1 / (1 + math.Exp(-logOdds))
}

// fit is logistic regression by gradient descent. Neighbouring weights are
// drawn together, so that the coach cannot steer towards a fluke of the sample.
func fit(samples []sample, variant int) (weights table) {
	const (
		passes    = 20_000
		rate      = 0.0005
		smoothing = 12
		shrinkage = 0.2
	)
	for range passes {
		var slope table
		for _, s := range samples {
			if odds.Variant(s.rules) != variant {
				continue
			}
			miss := weights.chance(s)
			if s.won {
				miss--
			}
			for _, term := range s.terms {
				slope[term] += miss
			}
		}
		for i := range weights {
			if odds.Next(i) {
				slope[i] += smoothing * (weights[i] - weights[i+1])
				slope[i+1] -= smoothing * (weights[i] - weights[i+1])
			}
			weights[i] -= rate * (slope[i] + shrinkage*weights[i])
		}
	}
	return weights
}
