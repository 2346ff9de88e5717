package drawn

import (
	"image"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/view"
)

// Sample draws one place of a table, with the faults that pictures have, for training. It draws a gap for card.None.
// The outline is that of the part that shows, since some tables overlap their cards.
func (d *Design) Sample(dice Dice, c card.Card) (*image.RGBA, view.Quad) {
	// The index is kept at least seven pixels high. Nobody could read a smaller one.
	width := dice.Scale(max(32, 7/d.indexHeight), 110)
	height := width * d.Height
	margin := width * dice.Between(0.08, 0.12)
	cloth := NewCloth(dice)
	picture := cloth.spread(dice, int(width+2*margin), int(height+2*margin))
	p := newPen(picture)
	moveTo := func(x, y float64) {
		p.place = func(q point) point { return pt(margin+(x+q.X)*width, margin+(y+q.Y)*width) }
	}
	neighbour := func(x, y float64) {
		moveTo(x, y)
		face{Design: d, pen: p, whole: box{0, 0, 1, d.Height}, paper: d.paper}.drawPaper(width)
	}
	if dice.Chance(0.4) {
		space := dice.Between(0, 0.07)
		neighbour(-1-space, 0)
		neighbour(1+space, 0)
	}
	moveTo(0, 0)
	shown := pt(1, 1)
	switch {
	case c != card.None:
		d.drawCard(p, dice, c, width)
		shown = d.overlap(dice)
		if shown.X < 1 {
			neighbour(shown.X, 0)
		}
		if shown.Y < 1 {
			neighbour(0, shown.Y*d.Height)
		}
	case dice.Chance(0.22):
		area := box{dice.Between(-1, 0.5), dice.Between(-0.5, 0.6), dice.Between(1, 2.5), dice.Between(0.3, 2.5)}
		drawClutter(p, dice, d, area, dice.Between(0.08, 0.22))
	default:
		cloth.drawGap(p, d)
	}
	if dice.Chance(0.35) {
		blur(picture, dice.Between(0.2, 1)*min(1, d.indexHeight*width/11))
	}
	if dice.Chance(0.2) {
		relight(picture, dice, 0.2)
	}
	if dice.Chance(0.45) {
		picture = Compressed(picture, 35+dice.IntN(58))
	}
	return picture, view.Rectangle(margin, margin, width*shown.X, height*shown.Y)
}

// overlap is how much of a card shows, across and down. It never hides the index.
func (d *Design) overlap(dice Dice) point {
	shown := pt(1, 1)
	if d.index > signBeside || !d.left || d.indexHeight > 0.3 {
		return shown
	}
	if d.index == signBelow && dice.Chance(0.07) {
		shown.X = dice.Between(0.5, 0.95)
	}
	if dice.Chance(0.05) {
		shown.Y = dice.Between(0.6, 0.95)
	}
	return shown
}
