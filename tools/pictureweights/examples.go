package main

import (
	"image"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/drawn"
	"github.com/patience/patience/internal/picture/view"
)

const (
	poolSize       = 3000
	viewsPerCard   = 3 // drawing costs about as much as learning, so a card is used more than once
	cardsPerDesign = 6
)

// examples is an endless supply of views. They come from a pool of drawn cards, which is renewed as it is used.
type examples struct {
	dice   drawn.Dice
	fonts  []drawn.Font
	design *drawn.Design
	pool   []sample
	drawn  int
	given  int
}

type sample struct {
	picture *image.RGBA
	outline view.Quad
	card    card.Card
	design  *drawn.Design
}

func newExamples(dice drawn.Dice, fonts []drawn.Font) *examples {
	e := &examples{dice: dice, fonts: fonts, pool: make([]sample, poolSize)}
	for range poolSize {
		e.drawOne()
	}
	return e
}

func (e *examples) drawOne() {
	if e.drawn%cardsPerDesign == 0 {
		e.design = drawn.NewDesign(e.dice, e.fonts)
	}
	c := card.None
	if e.dice.Chance(0.92) {
		rank := card.Rank(1 + e.dice.IntN(13))
		if e.dice.Chance(0.22) { // courts are the hardest, having no pips to count
			rank = card.Jack + card.Rank(e.dice.IntN(3))
		}
		c = card.New(rank, card.Suit(e.dice.IntN(4)))
	}
	picture, outline := e.design.Sample(e.dice, c)
	e.pool[e.drawn%poolSize] = sample{picture, outline, c, e.design}
	e.drawn++
}

func (e *examples) next() ([]float32, card.Card) {
	if e.given%viewsPerCard == 0 {
		e.drawOne()
	}
	// A stride that shares no factor with the pool's size visits every card, and parts those of one design.
	s := e.pool[e.given*1237%poolSize]
	e.given++
	outline := e.misplace(s.outline)
	left, right := s.design.SmallIndex()
	switch choice := e.dice.Float64(); {
	case choice < 0.1:
		outline = outline.Turned()
	case choice < 0.42 && left:
		outline = outline.LeftCorner()
	case choice < 0.42 && right:
		outline = outline.RightCorner()
	}
	return view.Top(s.picture, outline), s.card
}

// misplace gives an outline the errors that the reader's have.
func (e *examples) misplace(exact view.Quad) (found view.Quad) {
	inset := func() float64 { return e.dice.Between(-0.025, 0.045) }
	left := inset()
	right := 1 - inset()
	top := inset() * 0.7
	bottom := 1 - inset()
	found = view.Quad{exact.At(left, top), exact.At(right, top), exact.At(right, bottom), exact.At(left, bottom)}
	if e.dice.Chance(0.25) {
		reach := 0.04 * exact.Across().Length()
		for i := range found {
			found[i].X += e.dice.Between(-reach, reach)
			found[i].Y += e.dice.Between(-reach, reach)
		}
	}
	return found
}
