package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomMatrix(random *rand.Rand, rows, columns int) Matrix {
	m := Dense(rows, columns, make([]float32, rows*columns))
	for i := range m.Values {
		m.Values[i] = float32(random.IntN(7) - 3)
	}
	return m
}

// With GOEXPERIMENT=simd, this tests the other AddProduct.
func TestConvolutionAgreesWithItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, layer := range New() {
		channels := (layer.Weights.Rows - 1) / (layer.Window * layer.Window)
		layer.Weights = randomMatrix(random, layer.Weights.Rows, layer.Weights.Columns)
		const width, height = 6, 5
		input := randomMatrix(random, width*height, channels)
		step := Step{Input: Tensor{width, height, channels, input.Values}}
		layer.apply(&step)
		for i, got := range step.Output.Values {
			pixel, output := i/step.Output.Channels, i%step.Output.Channels
			want := layer.Weights.At(layer.Weights.Rows-1, output)
			for k := range layer.Weights.Rows - 1 {
				x := pixel%step.Output.Width*layer.Stride - layer.Padding() + k/channels%layer.Window
				y := pixel/step.Output.Width*layer.Stride - layer.Padding() + k/channels/layer.Window
				if x >= 0 && x < width && y >= 0 && y < height {
					want += input.At(y*width+x, k%channels) * layer.Weights.At(k, output)
				}
			}
			if got != want {
				t.Fatalf("window %d, stride %d: output %d is %v, want %v", layer.Window, layer.Stride, i, got, want)
			}
		}
	}
}

func TestWeightsAreSmallAndReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	network := New()
	for i, layer := range network {
		network[i].Weights = randomMatrix(random, layer.Weights.Rows, layer.Weights.Columns)
	}
	data := network.Encode()
	decoded, err := Decode(data)
	if err != nil || len(data) > 300_000 {
		t.Fatalf("%d bytes, with error %v", len(data), err)
	}
	for i, layer := range network {
		for j, want := range layer.Weights.Values {
			if got := decoded[i].Weights.Values[j]; math.Abs(float64(got-want)) > 3.0/254+1e-6 {
				t.Fatalf("layer %d: weight %d is %v, want %v", i, j, got, want)
			}
		}
	}
	if _, err := Decode(data[1:]); err == nil {
		t.Error("short weights were taken")
	}
}
