package picture

import (
	"cmp"
	"image"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/picture/view"
)

// These are numbers of places, past which a picture is refused.
const (
	mostMissing      = 3
	mostContradicted = 12
)

// A layout is what was read from one grid. Its places are in reading order.
type layout struct {
	cards    []card.Card
	columns  int
	outlines []view.Quad
	doubtful []bool
	score    float64 // the network's log-probability of the cards
}

func readLayout(t *table) (*layout, error) {
	frames, err := t.frames()
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(frames, func(a, b frame) int { return cmp.Compare(b.score, a.score) })
	best := frames[0]
	cells := best.cells()
	first := deal(t.allowLabelledGaps(cells, t.lookCloser(cells)), best.columns)
	final := deal(withLikeness(first.looks, t.views(cells), first.cards), best.columns)
	if err := t.refusal(best.block, final); err != nil {
		return nil, err
	}
	l := &layout{cards: final.cards, columns: best.columns, doubtful: doubts(first, final), score: first.score}
	for place, c := range cells {
		l.outlines = append(l.outlines, t.outline(c))
		if best.score-frames[1].score < safeFrameMargin {
			l.doubtful[place] = true // every card may be a column out
		}
	}
	return l, nil
}

// refusal says why a deal is no reading of the picture, if it is not.
func (t *table) refusal(b block, d dealing) error {
	var missing, contradicted int
	for place, c := range b.cells() {
		isCard := d.cards[place] != card.None
		if isCard && !t.inView(c) {
			return ErrCutOff
		}
		if isCard && !d.looks[place].isCard() {
			missing++
		}
		if d.misfit(place) > contradiction {
			contradicted++
		}
	}
	// With a column short, a card that is missing is likelier to be beyond the picture's edge than misread.
	columnShort := t.occupied().columns < b.columns
	switch {
	case missing > mostMissing, missing > 0 && columnShort:
		return ErrCutOff
	case contradicted > mostContradicted, t.runsOn(b):
		return ErrNotOnePack
	}
	return nil
}

// runsOn is true if a column of cards stands next to a block, so that it is part of some other game.
func (t *table) runsOn(b block) bool {
	for _, column := range []int{b.left - 1, b.right()} {
		plainCards := 0
		for _, c := range (block{b.top, column, b.rows, 1}).cells() {
			_, outlined := t.seen[c]
			if look := t.top(c); look.isCard() && (outlined || look.best() > -0.1) {
				plainCards++
			}
		}
		if plainCards >= 3 {
			return true
		}
	}
	return false
}

// doubtWhereDifferent marks the places on which a reading from another grid disagrees, unless that one fits far worse.
func (l *layout) doubtWhereDifferent(rival *layout) {
	const farWorse = 20
	if rival.score < l.score-farWorse || rival.columns != l.columns {
		return
	}
	for place, c := range rival.cards {
		if c != l.cards[place] {
			l.doubtful[place] = true
		}
	}
}

// convincing is true if the grid is surely the right one, so that no other need be tried.
func (l *layout) convincing() bool {
	return !slices.Contains(l.doubtful, true) || l.score > -0.1*float64(len(l.cards))
}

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
