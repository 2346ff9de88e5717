// Package network is the small convolutional network that names the card in a view.
// It is trained by tools/pictureweights.
package network

import (
	"github.com/patience/patience/internal/picture/view"
)

// The network's outputs are two groups of unnormalised log-probabilities.
const (
	Ranks = 14 // no card at all, and then the ace to the king
	Suits = 4  // in pack order
)

// A Tensor is an image with any number of channels, stored pixel by pixel.
type Tensor struct {
	Width, Height, Channels int
	Values                  []float32
}

// Resize sets the shape, and keeps the memory if there is enough. The values are left undefined.
func (t *Tensor) Resize(width, height, channels int) {
	size := width * height * channels
	if cap(t.Values) < size {
		t.Values = make([]float32, size)
	}
	*t = Tensor{width, height, channels, t.Values[:size]}
}

// Matrix has a row for each pixel and a column for each channel.
func (t Tensor) Matrix() Matrix { return Dense(t.Width*t.Height, t.Channels, t.Values) }

// A Layer is a convolution over square windows, padded by one pixel unless the window is a single pixel.
type Layer struct {
	Window, Stride int
	// Weights has a column for each output channel, and a row for each value in a window. Its last row is the bias.
	Weights Matrix
}

// Padding is how far a window reaches past the top and the left of the input.
func (l Layer) Padding() int { return (l.Window - 1) / 2 }

// A Network is its layers. Each but the last is rectified, and the last sees only the greatest value of each channel,
// wherever that lies. So an index counts the same in either corner.
type Network []Layer

// New returns a network whose weights are all zero.
func New() Network {
	shapes := []struct{ window, stride, channels int }{
		{4, 2, 32}, {3, 2, 32}, {3, 1, 32}, {3, 2, 64}, {3, 1, 64}, {3, 2, 128},
		{1, 1, Block}, // Ranks and Suits, rounded up
	}
	var network Network
	inputs := view.Channels
	for _, s := range shapes {
		rows := s.window*s.window*inputs + 1
		network = append(network, Layer{s.window, s.stride, Dense(rows, s.channels, make([]float32, rows*s.channels))})
		inputs = s.channels
	}
	return network
}

// A Step is what one layer took and gave. Training needs all of it.
type Step struct{ Input, Windows, Output Tensor }

// A Pass holds the working memory for one view at a time.
type Pass struct {
	Network Network
	Steps   []Step
}

// NewPass returns a Pass through the network.
func (n Network) NewPass() *Pass { return &Pass{n, make([]Step, len(n))} }

// Run gives the outputs for a view. They are overwritten by the next call.
func (p *Pass) Run(values []float32) (ranks, suits []float32) {
	input := Tensor{view.Width, view.Height, view.Channels, values}
	last := len(p.Network) - 1
	for i, layer := range p.Network[:last] {
		step := &p.Steps[i]
		step.Input = input
		layer.apply(step)
		Rectify(step.Output.Values, step.Output.Values)
		input = step.Output
	}
	step := &p.Steps[last]
	poolGreatest(&step.Input, input)
	p.Network[last].apply(step)
	return step.Output.Values[:Ranks], step.Output.Values[Ranks:][:Suits]
}

// apply lays each window out as a row, which makes the convolution one product of matrices.
func (l Layer) apply(step *Step) {
	input := step.Input
	width := (input.Width+2*l.Padding()-l.Window)/l.Stride + 1
	height := (input.Height+2*l.Padding()-l.Window)/l.Stride + 1
	step.Windows.Resize(width, height, l.Weights.Rows)
	clear(step.Windows.Values)
	l.EachWindowRow(input, step.Windows, func(pixels, window []float32) { copy(window, pixels) })
	for i := l.Weights.Rows - 1; i < len(step.Windows.Values); i += l.Weights.Rows {
		step.Windows.Values[i] = 1 // to be multiplied by the bias
	}
	step.Output.Resize(width, height, l.Weights.Columns)
	clear(step.Output.Values)
	AddProduct(step.Output.Matrix(), step.Windows.Matrix(), l.Weights)
}

// EachWindowRow pairs every row of every window with the pixels of the input that it covers.
func (l Layer) EachWindowRow(input, windows Tensor, visit func(pixels, window []float32)) {
	for y := range windows.Height {
		top := y*l.Stride - l.Padding()
		for x := range windows.Width {
			left := x*l.Stride - l.Padding()
			first := max(left, 0)
			length := (min(left+l.Window, input.Width) - first) * input.Channels
			window := windows.Values[(y*windows.Width+x)*windows.Channels:]
			for row := max(top, 0); row < min(top+l.Window, input.Height); row++ {
				from := (row*input.Width + first) * input.Channels
				to := ((row-top)*l.Window + first - left) * input.Channels
				visit(input.Values[from:][:length], window[to:][:length])
			}
		}
	}
}

func poolGreatest(pooled *Tensor, input Tensor) {
	pooled.Resize(1, 1, input.Channels)
	clear(pooled.Values)
	for i := 0; i < len(input.Values); i += input.Channels {
		for c, value := range input.Values[i:][:input.Channels] {
			pooled.Values[c] = max(pooled.Values[c], value)
		}
	}
}
