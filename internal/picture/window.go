package picture

import (
	"math"
	"slices"

	"github.com/patience/patience/internal/picture/network"
	"github.com/patience/patience/internal/picture/view"
)

// A window is a square part of a view.
type window struct{ x, y, size int }

// mostTellingWindow finds where this pack shows its ranks, or its suits.
func mostTellingWindow(specimens []specimen, classes int) (best window) {
	greatest := math.Inf(-1)
	for _, size := range []int{10, 16, 26} {
		step := size / 3
		// The margin of one pixel leaves room for shifting.
		for y := 1; y+size < view.Height*3/4; y += step {
			for x := 1; x+size < view.Width; x += step {
				w := window{x, y, size}
				if score := w.separation(specimens, classes); score > greatest {
					best, greatest = w, score
				}
			}
		}
	}
	return best
}

// A patternSum stands for a set of patterns, since a product of sums is the sum of the products of all pairs.
type patternSum struct {
	values []float32
	count  float64
}

func (s *patternSum) add(pattern []float32) {
	if s.values == nil {
		s.values = make([]float32, len(pattern))
	}
	for i, value := range pattern {
		s.values[i] += value
	}
	s.count++
}

// separation is high if the needy specimens are like their own classes in this window, and unlike the nearest other.
func (w window) separation(specimens []specimen, classes int) (total float64) {
	all := make([]patternSum, classes)
	needy := make([]patternSum, classes)
	var pattern []float32
	for _, s := range specimens {
		pattern = w.pattern(pattern[:0], s.view)
		all[s.class].add(pattern)
		if s.needy {
			needy[s.class].add(pattern)
		}
	}
	for class, asking := range needy {
		if asking.count == 0 {
			continue
		}
		nearest := 0.0
		for other, sum := range all {
			if other != class && sum.count > 0 {
				nearest = max(nearest, dot(asking.values, sum.values)/(asking.count*sum.count))
			}
		}
		own := (dot(asking.values, all[class].values)/asking.count - 1) / (all[class].count - 1) // leaving out each one's self
		total += math.Log((1.05 - nearest) / (1.05 - own))
	}
	return total
}

// distances gives one minus the correlation of each pair of specimens, at the best shift of up to a pixel.
func (w window) distances(specimens []specimen) [][]float64 {
	var patterns [][]float32
	for _, s := range specimens {
		patterns = append(patterns, w.pattern(nil, s.view))
	}
	distances := make([][]float64, len(specimens))
	for i, s := range specimens {
		distances[i] = slices.Repeat([]float64{2}, len(specimens))
		for shift := range 9 {
			shifted := window{w.x + shift%3 - 1, w.y + shift/3 - 1, w.size}.pattern(nil, s.view)
			for j, other := range patterns {
				distances[i][j] = min(distances[i][j], 1-dot(shifted, other))
			}
		}
	}
	return distances
}

// pattern appends a window's values, less their mean colour and scaled to length one. A blank window stays near zero.
func (w window) pattern(values []float32, from network.Tensor) []float32 {
	for y := w.y; y < w.y+w.size; y++ {
		values = append(values, from.Values[(y*from.Width+w.x)*from.Channels:][:w.size*from.Channels]...)
	}
	var squares float32
	for channel := range from.Channels {
		var mean float32
		for i := channel; i < len(values); i += from.Channels {
			mean += values[i]
		}
		mean /= float32(w.size * w.size)
		for i := channel; i < len(values); i += from.Channels {
			values[i] -= mean
			squares += values[i] * values[i]
		}
	}
	scale := float32(1 / math.Sqrt(float64(squares)+0.005*float64(len(values))))
	for i := range values {
		values[i] *= scale
	}
	return values
}

func dot(a, b []float32) float64 {
	var sum float32
	for i, value := range a {
		sum += value * b[i]
	}
	return float64(sum)
}
