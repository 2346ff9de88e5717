package picture

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/picture/view"
)

// These are differences of log-probability.
const (
	// safeMargin is how much worse every other deal must fit, for a place to be beyond doubt.
	safeMargin = 5
	// safeFrameMargin is the same for the choice of a frame.
	safeFrameMargin = 3
	// contradiction is how much more a place must look like something else, for its card to be doubted whatever the margin.
	contradiction = 5
)

// A dealing is one pack, given out to the places of a layout in reading order.
type dealing struct {
	cards    []card.Card
	score    float64
	pack     []card.Card
	scores   [][]float64 // by place, and by card of the pack
	assigned []int
}

// deal finds the legal layout that looks most like the places.
func deal(looks []evidence, columns int) dealing {
	d := dealing{pack: append(card.Pack(card.King), make([]card.Card, gaps.Rows)...)}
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
	}
	return look.of(c)
}

// A layout is what was read from one grid. Its places are in reading order.
type layout struct {
	dealing
	columns  int
	outlines []view.Quad
	doubtful []bool
}

func readLayout(t *table) (*layout, error) {
	frames, err := t.frames()
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(frames, func(a, b frame) int { return cmp.Compare(b.score, a.score) })
	best := frames[0]
	cells := best.cells()
	looks := t.bothEnds(cells)
	l := &layout{dealing: deal(looks, best.columns), columns: best.columns}
	leads := margins(l.scores, l.assigned, func(a, b int) bool { return l.pack[a] == l.pack[b] })
	var missing, contradicted int
	for place, c := range cells {
		isCard := l.cards[place] != card.None
		if isCard && !t.inView(c) {
			return nil, ErrCutOff
		}
		if isCard && !looks[place].isCard() {
			missing++
		}
		looksOtherwise := looks[place].best()-l.scores[place][l.assigned[place]] > contradiction
		if looksOtherwise {
			contradicted++
		}
		l.outlines = append(l.outlines, t.outline(c))
		l.doubtful = append(l.doubtful, looksOtherwise || leads[place] < safeMargin || best.score-frames[1].score < safeFrameMargin)
	}
	switch {
	// With a column short, a card that is missing is likelier to be beyond the picture's edge than misread.
	case missing > 3, missing > 0 && t.occupied().columns < best.columns:
		return nil, ErrCutOff
	case contradicted > 12, t.runsOn(best.block):
		return nil, ErrNotOnePack
	}
	return l, nil
}

// runsOn is true if a column of cards stands next to a block, so that it is part of some other game.
func (t *table) runsOn(b block) bool {
	return t.countCards(block{b.top, b.left - 1, b.rows, 1}) >= 3 || t.countCards(block{b.top, b.right(), b.rows, 1}) >= 3
}

func (l *layout) sure() bool { return !slices.Contains(l.doubtful, true) }

// reading scales the layout back up to the picture as it was given.
func (l *layout) reading(scale int, size image.Point) Reading {
	var boxes []image.Rectangle
	var doubtful []gaps.Place
	for place, outline := range l.outlines {
		box := outline.Bounds()
		boxes = append(boxes, image.Rectangle{box.Min.Mul(scale), box.Max.Mul(scale)})
		if l.doubtful[place] {
			doubtful = append(doubtful, gaps.Place{Row: place / l.columns, Column: place % l.columns})
		}
	}
	return Reading{
		Rows:     slices.Collect(slices.Chunk(l.cards, l.columns)),
		Doubtful: doubtful,
		Boxes:    slices.Collect(slices.Chunk(boxes, l.columns)),
		Size:     size,
	}
}
