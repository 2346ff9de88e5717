package picture

import (
	"math"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

// A dealing is one pack, given out to the places of a layout in reading order.
type dealing struct {
	looks    []evidence
	cards    []card.Card
	score    float64
	pack     []card.Card
	scores   [][]float64 // by place, and by card of the pack
	assigned []int
}

// deal finds the legal layout that looks most like the places.
func deal(looks []evidence, columns int) dealing {
	d := dealing{looks: looks, pack: append(card.Pack(card.King), make([]card.Card, gaps.Rows)...)}
	if columns == plainColumns {
		d.pack = d.pack[gaps.Rows:] // the aces come first
	}
	for place, look := range looks {
		row := make([]float64, len(d.pack))
		for i, c := range d.pack {
			row[i] = scoreCard(look, c, place%columns, columns)
		}
		d.scores = append(d.scores, row)
	}
	d.assigned = assign(d.scores)
	for place, i := range d.assigned {
		d.cards = append(d.cards, d.pack[i])
		d.score += d.scores[place][i]
	}
	return d
}

func scoreCard(look evidence, c card.Card, column, columns int) float64 {
	const illegal = -1e4
	switch {
	case columns == moonColumns && (c.Rank() == card.Ace) != (column == 0):
		return illegal
	case columns == plainColumns && c == card.None:
		// Some tables leave the aces where they were dealt, and they stand for gaps.
		return math.Max(look.ranks[0], look.ranks[card.Ace]-1)
	case c != card.None && look.ranks[0] > math.Log(0.8):
		// The network is never sure of a gap, having also been shown the blank lower halves of cards. An upper half is never blank.
		return 2 * look.of(c)
	}
	return look.of(c)
}

// leads gives, for each place, how much worse the best layout fits that has something else there.
func (d dealing) leads() []float64 {
	return margins(d.scores, d.assigned, func(a, b int) bool { return d.pack[a] == d.pack[b] })
}

// misfit is how much more a place looks like something other than what it was dealt.
func (d dealing) misfit(place int) float64 {
	return d.looks[place].best() - d.scores[place][d.assigned[place]]
}
