package main

import (
	"math"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/drawn"
	"github.com/patience/patience/internal/picture/view"
)

func TestTheGradientPredictsTheLoss(t *testing.T) {
	dice := drawn.NewDice(1)
	queen := card.New(card.Queen, card.Hearts)
	values := view.Top(drawn.NewDesign(dice, drawn.GoFonts()).Sample(dice, queen))
	net := randomNetwork(dice)
	taught := newLearner(net)
	loss := taught.study(values, queen)
	for i, layer := range net {
		gradient := taught.gradients[i].Values
		squares := 0.0
		for _, slope := range gradient {
			squares += float64(slope * slope)
		}
		const want = 0.002
		before := slices.Clone(layer.Weights.Values)
		for j, slope := range gradient {
			layer.Weights.Values[j] += slope * float32(want/squares)
		}
		if got := newLearner(net).study(values, queen) - loss; math.Abs(got-want) > want/10 {
			t.Errorf("layer %d: the loss rose by %v, want %v", i, got, want)
		}
		copy(layer.Weights.Values, before)
	}
}
