package picture

import (
	"math"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/network"
	"github.com/patience/patience/internal/picture/view"
)

// However odd a pack's lettering is, it is the same on every card. So once most cards are known, the others can be
// compared with them: the small sign on a queen is the very one that is on the seven, whose pips settled its suit.

// likenessWeight turns the logarithm of a ratio of distances into a difference of log-probabilities.
const likenessWeight = 3

// A specimen is a card's view, with the class that the card is thought to be in: its rank, or its suit.
type specimen struct {
	view  network.Tensor
	class int
	needy bool // the window is chosen to suit such cards
}

// withLikeness adds to each place's evidence how much it resembles the other cards of each rank and each suit.
func withLikeness(looks []evidence, views [][]float32, cards []card.Card) []evidence {
	var places []int
	var ranks, suits []specimen
	for place, c := range cards {
		if c == card.None {
			continue
		}
		coloured := network.Tensor{Width: view.Width, Height: view.Height, Channels: view.Channels, Values: views[place]}
		places = append(places, place)
		ranks = append(ranks, specimen{withoutColour(coloured), int(c.Rank()), true})
		suits = append(suits, specimen{coloured, int(c.Suit()), c.Rank() >= card.Jack}) // the others have pips
	}
	byRank := likeness(ranks, network.Ranks)
	bySuit := likeness(suits, network.Suits)
	compared := slices.Clone(looks)
	for i, place := range places {
		compared[place] = evidence{multiply(looks[place].ranks, byRank[i]), multiply(looks[place].suits, bySuit[i])}
	}
	return compared
}

func withoutColour(coloured network.Tensor) (grey network.Tensor) {
	grey.Resize(coloured.Width, coloured.Height, 1)
	for i := range grey.Values {
		pixel := coloured.Values[3*i:][:3]
		grey.Values[i] = (pixel[0] + pixel[1] + pixel[2]) / 3
	}
	return grey
}

// multiply joins two sources of log-probabilities.
func multiply(a, b []float64) []float64 {
	sums := make([]float64, len(a))
	for i := range sums {
		sums[i] = a[i] + b[i]
	}
	return network.LogSoftmax(sums)
}

// likeness scores each specimen against each class, by its median distance from the others of that class.
// Distances count by their ratios, so a specimen that is like nothing else favours no class.
func likeness(specimens []specimen, classes int) [][]float64 {
	distances := mostTellingWindow(specimens, classes).distances(specimens)
	toClass := make([][]float64, len(specimens))
	var toOwn []float64
	for i, s := range specimens {
		byClass := make([][]float64, classes)
		for j, other := range specimens {
			if j != i {
				byClass[other.class] = append(byClass[other.class], distances[i][j])
			}
		}
		for _, members := range byClass {
			if members == nil { // a class with no cards is as far as a typical stranger
				members = slices.Clone(distances[i])
			}
			toClass[i] = append(toClass[i], median(members))
		}
		toOwn = append(toOwn, toClass[i][s.class])
	}
	noise := 0.02 + median(toOwn)
	for _, scores := range toClass {
		for class, distance := range scores {
			scores[class] = -likenessWeight * math.Log(distance+noise)
		}
	}
	return toClass
}
