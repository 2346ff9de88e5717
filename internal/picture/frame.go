package picture

import (
	"math"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

const (
	plainColumns = 13
	moonColumns  = 14
	// fewestForCutOff is how many cards make it likely that a picture shows part of a layout, and not something else.
	fewestForCutOff = 18
)

// A frame is one guess at which cells of a grid are the layout.
type frame struct {
	block
	score float64
}

// frames scores every block that could be the layout. Gaps often have no outline, and nor may courts,
// so the ends of the rows are known only from what lies in them.
func (t *table) frames() ([]frame, error) {
	occupied := t.occupied()
	switch count := t.countCards(occupied); {
	case count < fewestForCutOff:
		return nil, ErrNoLayout
	case occupied.columns < plainColumns-1:
		return nil, ErrCutOff
	}
	var frames []frame
	for _, columns := range []int{plainColumns, moonColumns} {
		flushRight := occupied.right() - columns
		for left := min(occupied.left, flushRight); left <= max(occupied.left, flushRight); left++ {
			for top := occupied.bottom() - gaps.Rows; top <= occupied.top; top++ {
				b := block{top, left, gaps.Rows, columns}
				frames = append(frames, frame{b, t.scoreFrame(b, occupied)})
			}
		}
	}
	return frames, nil
}

// occupied grows the block of outlines, for as long as there are cards beside it.
func (t *table) occupied() block {
	b := t.seen.extent()
	grow := func(next func() block, room func() bool) {
		for room() && t.countCards(next()) >= 1+len(next().cells())/5 {
			b = b.union(next())
		}
	}
	roomAcross := func() bool { return b.columns <= moonColumns }
	roomDown := func() bool { return b.rows < gaps.Rows }
	grow(func() block { return block{b.top - 1, b.left, 1, b.columns} }, roomDown)
	grow(func() block { return block{b.bottom(), b.left, 1, b.columns} }, roomDown)
	grow(func() block { return block{b.top, b.left - 1, b.rows, 1} }, roomAcross)
	grow(func() block { return block{b.top, b.right(), b.rows, 1} }, roomAcross)
	return b
}

func (t *table) scoreFrame(b, occupied block) float64 {
	var looks []evidence
	for _, c := range b.cells() {
		looks = append(looks, t.top(c))
	}
	dealt := deal(looks, b.columns)
	score := dealt.score
	for _, c := range occupied.cells() {
		if !b.has(c) {
			const strayCard = -5 // it may be a stock, or a button
			score += math.Max(t.top(c).of(card.None), strayCard)
		}
	}
	return score + t.plausibility(b, dealt.cards)
}

// plausibility settles which side an empty column is on, when twelve columns of cards fit as well either way.
func (t *table) plausibility(b block, cards []card.Card) (score float64) {
	emptyFirstColumn := true
	for i, c := range b.cells() {
		if _, outlined := t.seen[c]; outlined {
			score += 3
		}
		if !t.inView(c) {
			score -= 3
		}
		if c.column == b.right()-plainColumns {
			emptyFirstColumn = emptyFirstColumn && cards[i] == card.None
			if cards[i].Rank() == card.Two {
				score += 2 // the gaps all gather on the right as a game is won
			}
		}
	}
	if emptyFirstColumn {
		score += 4 // a redeal puts them on the left, when no run is begun
	}
	return score
}
