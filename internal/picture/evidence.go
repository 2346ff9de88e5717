package picture

import (
	_ "embed"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/network"
	"github.com/patience/patience/internal/picture/view"
)

// weights are written by tools/pictureweights.
//
//go:embed weights.bin
var weights []byte

var trained = sync.OnceValue(func() network.Network {
	decoded, err := network.Decode(weights)
	if err != nil {
		panic(err) // any test of this package would have shown it
	}
	return decoded
})

// Evidence is what one place looks like, as log-probabilities. Rank 0 is no card.
type evidence struct{ ranks, suits []float64 }

// outOfView stands for a place that is beyond the picture's edge. It looks like a gap.
var outOfView = evidence{network.LogSoftmax([]float64{0: 10, network.Ranks - 1: 0}), network.LogSoftmax(make([]float64, network.Suits))}

func (e evidence) isCard() bool { return e.ranks[0] < math.Log(0.5) }

func (e evidence) of(c card.Card) float64 {
	if c == card.None {
		return e.ranks[0]
	}
	return e.ranks[c.Rank()] + e.suits[c.Suit()]
}

// best is the log-probability of whatever the place looks most like.
func (e evidence) best() float64 { return max(e.ranks[0], slices.Max(e.ranks[1:])+slices.Max(e.suits)) }

func likeliest(logs []float64) int { return slices.Index(logs, slices.Max(logs)) }

// A table is a grid in its picture. It looks at a place only when asked, since that takes most of the time.
type table struct {
	*grid
	pixels *image.RGBA
	pass   *network.Pass
	tops   map[cell]evidence
}

func newTable(pixels *image.RGBA, g *grid) *table {
	return &table{g, pixels, trained().NewPass(), map[cell]evidence{}}
}

func (t *table) look(outline view.Quad) evidence {
	ranks, suits := t.pass.Run(view.Top(t.pixels, outline))
	return evidence{network.LogSoftmax(ranks), network.LogSoftmax(suits)}
}

// inView is true if the picture holds a place, or all but its margin.
func (t *table) inView(c cell) bool {
	outline := t.outline(c)
	for _, p := range []point{outline.At(0.1, 0.07), outline.At(0.85, 0.07), outline.At(0.85, 0.8), outline.At(0.1, 0.8)} {
		if !(p.X >= 0 && p.Y >= 0 && p.X <= float64(t.pixels.Rect.Dx()) && p.Y <= float64(t.pixels.Rect.Dy())) {
			return false
		}
	}
	return true
}

// top is the evidence from the upper part of a place.
func (t *table) top(c cell) evidence {
	if _, known := t.tops[c]; !known {
		t.tops[c] = outOfView
		if t.inView(c) {
			t.tops[c] = t.look(t.outline(c))
		}
	}
	return t.tops[c]
}

func (t *table) views(cells []cell) (views [][]float32) {
	for _, c := range cells {
		views = append(views, view.Top(t.pixels, t.outline(c)))
	}
	return views
}

func (t *table) countCards(b block) (count int) {
	for _, c := range b.cells() {
		if t.top(c).isCard() {
			count++
		}
	}
	return count
}
