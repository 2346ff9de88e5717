package picture

import (
	"image/color"
	"math"
	"slices"

	"github.com/patience/patience/internal/picture/network"
)

// Some tables, ours among them, write in a gap the name of the card that it takes. The network sees one place at a time,
// and takes that for a card of a dark pack. Only the rest of the picture shows that it is not on this pack's paper.

// otherPaper is a difference in brightness, out of 255, that a highlight or a shadow seldom makes.
const otherPaper = 80

// allowLabelledGaps lets a place be a gap, at little cost, if its brightness is far from that of most cards.
// It may still be a card, since a court's picture can fill the card.
func (t *table) allowLabelledGaps(cells []cell, looks []evidence) []evidence {
	var papers []float64
	for _, c := range cells {
		papers = append(papers, t.paper(c))
	}
	usual := median(slices.Clone(papers))
	allowed := slices.Clone(looks)
	for place, look := range looks {
		if math.Abs(papers[place]-usual) > otherPaper {
			ranks := slices.Clone(look.ranks)
			ranks[0] = max(ranks[0], -0.5)
			allowed[place].ranks = network.LogSoftmax(ranks)
		}
	}
	return allowed
}

// paper is the median brightness along a place's two long margins.
func (t *table) paper(c cell) float64 {
	var levels []float64
	for _, across := range []float64{0.07, 0.93} {
		for down := 0.1; down < 0.95; down += 0.05 {
			at := t.outline(c).At(across, down)
			grey := color.GrayModel.Convert(t.pixels.RGBAAt(int(at.X), int(at.Y))).(color.Gray)
			levels = append(levels, float64(grey.Y))
		}
	}
	return median(levels)
}
