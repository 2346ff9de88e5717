package picture

import (
	"sync"

	"github.com/patience/patience/internal/picture/network"
	"github.com/patience/patience/internal/picture/view"
)

// certain is the log-probability past which a place needs no further look.
const certain = -0.02

// An aspect is a further way to look at a card. Not every pack has an index in each corner, or is the same both ways up,
// so an aspect counts only as far as it agrees with the first look in a sample of this picture's cards.
type aspect struct {
	of                   func(view.Quad) view.Quad
	rankTrust, suitTrust float64 // from 0 to 1
}

// aspects returns the ones that this pack allows.
func (t *table) aspects(cells []cell) (useful []aspect) {
	corner := t.tryAspect(view.Quad.LeftCorner, cells)
	if corner.rankTrust < 0.5 {
		if right := t.tryAspect(view.Quad.RightCorner, cells); right.rankTrust > corner.rankTrust {
			corner = right
		}
	}
	for _, a := range []aspect{corner, t.tryAspect(view.Quad.Turned, cells)} {
		if a.rankTrust+a.suitTrust > 0 {
			useful = append(useful, a)
		}
	}
	return useful
}

func (t *table) tryAspect(of func(view.Quad) view.Quad, cells []cell) aspect {
	var sampled, sameRank, sameSuit float64
	for i, c := range cells {
		top := t.top(c)
		if i%5 != 0 || !top.isCard() {
			continue
		}
		other := t.look(of(t.outline(c)))
		sampled++
		if likeliest(top.ranks) == likeliest(other.ranks) {
			sameRank++
		}
		if likeliest(top.suits) == likeliest(other.suits) {
			sameSuit++
		}
	}
	// Colour alone makes half of the suits agree.
	trust := func(agreed float64) float64 { return min(1, max(0, (agreed/(sampled+1)-0.5)/0.25)) }
	return aspect{of, trust(sameRank), trust(sameSuit)}
}

// lookCloser gives the evidence for each place, from every aspect where the first look leaves any doubt.
func (t *table) lookCloser(cells []cell) (joined []evidence) {
	aspects := sync.OnceValue(func() []aspect { return t.aspects(cells) })
	for _, c := range cells {
		top := t.top(c)
		ranks := blend{top.ranks, 1}
		suits := blend{top.suits, 1}
		if top.best() < certain && t.inView(c) {
			for _, a := range aspects() {
				other := t.look(a.of(t.outline(c)))
				ranks = ranks.with(other.ranks, a.rankTrust)
				suits = suits.with(other.suits, a.suitTrust)
			}
		}
		joined = append(joined, evidence{ranks.logs, suits.logs})
	}
	return joined
}

// A blend is a weighted mean of log-probabilities. It is not their sum, since looks at one card do not err independently.
type blend struct {
	logs   []float64
	weight float64
}

func (b blend) with(logs []float64, weight float64) blend {
	mean := make([]float64, len(logs))
	for i := range mean {
		mean[i] = (b.weight*b.logs[i] + weight*logs[i]) / (b.weight + weight)
	}
	return blend{network.LogSoftmax(mean), b.weight + weight}
}
