package view

import (
	"image"
	"math"
)

// The size of a view, in pixels of three colours each.
const (
	Width    = 64
	Height   = 56
	Channels = 3
)

const (
	// margin is how far a view reaches past the card's edges, as a fraction of the card, since an outline is never exact.
	margin = 0.04
	// depth is how far down the card a view reaches. It takes in the middle row of pips, so the pips can be counted.
	depth = 0.6
)

// Top returns the upper part of a card, row by row, with its brightness and contrast evened out.
// The lower part is the Top of the turned outline.
func Top(picture *image.RGBA, card Quad) []float32 {
	// A large card is sampled several times for each pixel of the view, or thin strokes would fall between the samples.
	samples := min(3, int(card.Across().Length()/Width+0.7))
	samples = max(1, samples)
	values := make([]float32, Width*Height*Channels)
	for y := range Height * samples {
		v := -margin + (depth+margin)*(float64(y)+0.5)/float64(Height*samples)
		left := card.At(-margin, v)
		step := card.At(1+margin, v).Sub(left).Times(1 / float64(Width*samples))
		row := values[y/samples*Width*Channels:]
		at := left.Add(step.Times(0.5))
		for x := range Width {
			for range samples {
				addColour(row[x*Channels:][:Channels], picture, at)
				at = at.Add(step)
			}
		}
	}
	normalise(values, float32(255*samples*samples))
	return values
}

// addColour interpolates between the four nearest pixels. Beyond the picture, its edge is repeated.
func addColour(sum []float32, picture *image.RGBA, at Point) {
	x, right := between(at.X, picture.Rect.Dx())
	y, below := between(at.Y, picture.Rect.Dy())
	upper := picture.Pix[y*picture.Stride+4*x:][:8]
	lower := picture.Pix[(y+1)*picture.Stride+4*x:][:8]
	for c := range Channels {
		top := level[upper[c]] + right*(level[upper[c+4]]-level[upper[c]])
		bottom := level[lower[c]] + right*(level[lower[c+4]]-level[lower[c]])
		sum[c] += top + below*(bottom-top)
	}
}

// level holds every byte as a float, which is quicker to look up than to convert.
var level = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(i)
	}
	return table
}()

// between gives the pixel whose centre lies before a position, and how far the position is toward the next.
func between(position float64, size int) (pixel int, fraction float32) {
	position -= 0.5
	switch {
	case !(position > 0): // written so that it also catches NaN
		return 0, 0
	case position >= float64(size-1):
		return size - 2, 1
	}
	pixel = int(position)
	return pixel, float32(position - float64(pixel))
}

// normalise takes away the mean colour, and scales what is left to about unit size. Bare cloth stays faint.
func normalise(values []float32, white float32) {
	var mean [Channels]float32
	for i := 0; i < len(values); i += Channels {
		for c := range mean {
			mean[c] += values[i+c] / (Width * Height)
		}
	}
	var squares float32
	for i := 0; i < len(values); i += Channels {
		for c := range mean {
			values[i+c] -= mean[c]
			squares += values[i+c] * values[i+c]
		}
	}
	spread := float32(math.Sqrt(float64(squares) / float64(len(values))))
	scale := 1 / (spread + 0.06*white)
	for i := range values {
		values[i] *= scale
	}
}
