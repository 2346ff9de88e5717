package main

import (
	"math"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/network"
)

const (
	momentum    = 0.93
	weightDecay = 0.02
	// mastered is the loss below which an example's gradient is too small to be worth its time.
	mastered = 0.04
)

// A learner sums the gradients of examples by backpropagation, and then moves the weights against them.
type learner struct {
	net        network.Network
	pass       *network.Pass
	gradients  []network.Matrix
	velocities []network.Matrix
	transposed []network.Matrix // each layer's weights without the bias, kept ready for going backward

	// These hold the gradient of the loss at one layer.
	atOutput, atWindows, atInput network.Tensor
}

func newLearner(net network.Network) *learner {
	l := &learner{net: net, pass: net.NewPass()}
	for _, layer := range net {
		l.gradients = append(l.gradients, zeros(layer.Weights.Rows, layer.Weights.Columns))
		l.velocities = append(l.velocities, zeros(layer.Weights.Rows, layer.Weights.Columns))
	}
	l.transposeWeights()
	return l
}

func (l *learner) transposeWeights() {
	l.transposed = nil
	for _, layer := range l.net {
		weights := layer.Weights
		weights.Rows--
		l.transposed = append(l.transposed, denseCopy(weights.Transposed()))
	}
}

// study adds one example's gradient, and returns its loss: the cross-entropy of the rank and of the suit.
func (l *learner) study(values []float32, c card.Card) (loss float64) {
	ranks, suits := l.pass.Run(values)
	l.atOutput.Resize(1, 1, network.Block)
	clear(l.atOutput.Values)
	loss = crossEntropy(l.atOutput.Values, ranks, int(c.Rank()))
	if c != card.None {
		loss += crossEntropy(l.atOutput.Values[network.Ranks:], suits, int(c.Suit()))
	}
	if loss < mastered {
		return loss
	}
	last := len(l.net) - 1
	for i := last; ; i-- {
		step := l.pass.Steps[i]
		network.AddProduct(l.gradients[i], step.Windows.Matrix().Transposed(), l.atOutput.Matrix())
		if i == 0 {
			return loss
		}
		l.passBack(i)
		before := l.pass.Steps[i-1].Output
		if i == last {
			unpool(&l.atOutput, l.atInput, before, step.Input)
		} else {
			l.atOutput, l.atInput = l.atInput, l.atOutput
		}
		network.Rectify(l.atOutput.Values, before.Values)
	}
}

func crossEntropy(gradient, outputs []float32, right int) float64 {
	logs := network.LogSoftmax(outputs)
	for i, log := range logs {
		if log > -20 { // smaller numbers end as denormals, which are slow
			gradient[i] = float32(math.Exp(log))
		}
	}
	gradient[right]--
	return -logs[right]
}

// passBack takes the gradient from a layer's output to its input.
func (l *learner) passBack(layer int) {
	step := l.pass.Steps[layer]
	l.atWindows.Resize(step.Windows.Width, step.Windows.Height, step.Windows.Channels-1)
	clear(l.atWindows.Values)
	network.AddProduct(l.atWindows.Matrix(), l.atOutput.Matrix(), l.transposed[layer])
	l.atInput.Resize(step.Input.Width, step.Input.Height, step.Input.Channels)
	clear(l.atInput.Values)
	l.net[layer].EachWindowRow(l.atInput, l.atWindows, network.Add)
}

// unpool gives each channel's gradient to the pixel that had its greatest value.
func unpool(spread *network.Tensor, gradient, before, pooled network.Tensor) {
	spread.Resize(before.Width, before.Height, before.Channels)
	clear(spread.Values)
	for channel, greatest := range pooled.Values {
		i := channel
		for i+before.Channels < len(before.Values) && before.Values[i] != greatest {
			i += before.Channels
		}
		spread.Values[i] = gradient.Values[channel]
	}
}

// update is the Muon method of Keller Jordan and others: Nesterov momentum, with each layer's step made orthogonal.
func (l *learner) update(rate float64) {
	for i, layer := range l.net {
		gradient, velocity := l.gradients[i].Values, l.velocities[i].Values
		for j := range gradient {
			velocity[j] = momentum*velocity[j] + gradient[j]
			gradient[j] += momentum * velocity[j]
		}
		for j, step := range orthogonalise(l.gradients[i]).Values {
			layer.Weights.Values[j] -= float32(rate) * (step + weightDecay*layer.Weights.Values[j])
		}
		clear(gradient)
	}
	l.transposeWeights()
}

// orthogonalise brings the singular values of a tall matrix near to one, by Newton–Schulz iteration.
func orthogonalise(m network.Matrix) network.Matrix {
	const a, b, c = 3.4445, -4.7750, 2.0315
	squares := 1e-12
	for _, value := range m.Values {
		squares += float64(value * value)
	}
	x := denseCopy(m)
	for i := range x.Values {
		x.Values[i] /= float32(math.Sqrt(squares))
	}
	for range 5 {
		gram := product(x.Transposed(), x)
		factor := product(gram, gram)
		for i := range factor.Values {
			factor.Values[i] = b*gram.Values[i] + c*factor.Values[i]
		}
		for i := range factor.Rows {
			factor.Values[i*factor.Columns+i] += a
		}
		x = product(x, factor)
	}
	return x
}

func zeros(rows, columns int) network.Matrix {
	return network.Dense(rows, columns, make([]float32, rows*columns))
}

func product(a, b network.Matrix) network.Matrix {
	result := zeros(a.Rows, b.Columns)
	network.AddProduct(result, a, b)
	return result
}

func denseCopy(m network.Matrix) network.Matrix {
	result := zeros(m.Rows, m.Columns)
	for row := range m.Rows {
		for column := range m.Columns {
			result.Values[row*m.Columns+column] = m.At(row, column)
		}
	}
	return result
}
