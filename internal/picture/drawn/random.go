package drawn

import (
	"image/color"
	"math"
	"math/rand/v2"
)

// Dice make the choices in a drawing. The same seed gives the same choices.
type Dice struct{ *rand.Rand }

// NewDice returns the dice for a seed.
func NewDice(seed uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, 52))} }

// Chance is true with that probability.
func (d Dice) Chance(probability float64) bool { return d.Float64() < probability }

// Between is evenly spread from low to high.
func (d Dice) Between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// Scale is evenly spread in its logarithm, as suits a size.
func (d Dice) Scale(low, high float64) float64 { return low * math.Pow(high/low, d.Float64()) }

// weighted returns an index, as often as its share of the weights.
func (d Dice) weighted(weights ...int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	index := 0
	for left := d.IntN(total); left >= weights[index]; index++ {
		left -= weights[index]
	}
	return index
}

func oneOf[T any](d Dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// near returns a colour whose channels each differ from the given one by at most spread.
func (d Dice) near(colour color.RGBA, spread float64) color.RGBA {
	vary := func(channel uint8) uint8 { return clamp(float64(channel) + d.Between(-spread, spread)) }
	return rgb(vary(colour.R), vary(colour.G), vary(colour.B))
}

func (d Dice) anyColour() color.RGBA { return d.near(rgb(128, 128, 128), 128) }

var (
	black = rgb(0, 0, 0)
	white = rgb(255, 255, 255)
)

func rgb(red, green, blue uint8) color.RGBA { return color.RGBA{red, green, blue, 255} }

// mix goes the given part of the way from one colour to another.
func mix(from, to color.RGBA, part float64) color.RGBA {
	channel := func(from, to uint8) uint8 { return uint8(float64(from) + part*(float64(to)-float64(from)) + 0.5) }
	return rgb(channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B))
}

func clamp(level float64) uint8 { return uint8(min(255, max(0, int(level)))) }
