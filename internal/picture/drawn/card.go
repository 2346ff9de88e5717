package drawn

import (
	"image/color"
	"slices"

	"github.com/patience/patience/card"
)

// A face is one card as it is being drawn, one unit wide.
type face struct {
	*Design
	*pen
	dice       Dice
	card       card.Card
	whole      box
	paper, ink color.RGBA
}

// drawCard draws a card that is so many pixels wide. The pen is already placed.
func (d *Design) drawCard(p *pen, dice Dice, c card.Card, pixels float64) {
	f := face{d, p, dice, c, box{0, 0, 1, d.Height}, d.paper, d.inks[c.Suit()]}
	if d.solid {
		f.paper, f.ink = f.ink, f.paper
	}
	f.drawPaper(pixels)
	// Jagged strokes that are thinner than a pixel would vanish.
	p.jagged = d.jagged && d.indexHeight*pixels >= 11
	isCourt := c.Rank() >= card.Jack
	if isCourt && (d.court != likeNumbers || d.body == pips) {
		f.drawCourt()
	} else {
		f.drawBody()
	}
	if d.index != noIndex && !(isCourt && d.plainCourts) {
		f.drawIndexes()
		if d.twoWay {
			p.turned(f.whole, f.drawIndexes)
		}
	}
	p.jagged = false
}

func (f face) drawPaper(pixels float64) {
	thickness := max(f.edgeThickness, 0.9/pixels)
	f.fill(rounded(f.whole, f.radius), f.edge)
	inner := f.whole.inset(thickness)
	f.fill(rounded(inner, f.radius), f.paper)
	if f.shading == 0 {
		return
	}
	const bands = 6
	for band := 1.0; band < bands; band++ {
		lower := box{inner.x, inner.at(0, band/bands).Y, inner.width, inner.height * (1 - band/bands)}
		f.fill(rounded(lower, f.radius), mix(f.paper, rgb(120, 120, 90), f.shading*band/bands))
	}
}

func (f face) sign(x, y, size float64) shape {
	return f.signs[f.card.Suit()].in(centred(x, y, size*f.signWidth, size))
}

func (f face) drawPip(x, y, size float64) {
	f.fill(f.sign(x, y, size), f.ink)
	if f.signRelief > 0 {
		f.fill(f.sign(x-size/30, y-size/30, size*0.65), mix(f.ink, f.paper, f.signRelief))
	}
}

// rankSize is the size of the card's rank, in lettering of the given height.
func (f face) rankSize(height, widest float64) point {
	natural := f.ranks[f.card.Rank()].bounds()
	width := min(natural.width, f.tenWidth*f.ranks[8].bounds().width)
	return pt(min(widest, width*height), natural.height*height)
}

func (f face) drawIndexes() {
	if f.left {
		f.drawIndex(func(x float64) float64 { return x })
	}
	if f.right {
		f.drawIndex(func(x float64) float64 { return 1 - x })
	}
}

// drawIndex draws one corner. The function turns a distance from that corner's side into a position.
func (f face) drawIndex(fromSide func(float64) float64) {
	margin := f.indexMargin
	signWidth := f.indexSign * f.signWidth
	size := f.rankSize(f.indexHeight, 0.97-2*margin.X-signWidth)
	column := margin.X + max(signWidth, f.ranks[8].bounds().width*f.indexHeight)/2
	middle := max(column, margin.X*0.7+size.X/2)
	letters := centred(fromSide(middle), margin.Y+size.Y/2, size.X, size.Y)
	f.fill(rectangle(letters.inset(-0.012)), f.paper)
	f.fill(f.ranks[f.card.Rank()].in(letters), f.ink)
	level := margin.Y + f.indexHeight/2
	if f.index == signBelow || f.index == signBelowAndOpposite {
		y := margin.Y + max(size.Y, f.indexHeight) + f.indexSpace + f.indexSign/2
		f.fill(f.sign(fromSide(column), y, f.indexSign+0.04), f.paper)
		f.fill(f.sign(fromSide(column), y, f.indexSign), f.ink)
	}
	switch f.index {
	case signBeside:
		f.fill(f.sign(fromSide(middle+size.X/2+f.indexSpace+signWidth/2), level, f.indexSign), f.ink)
	case signOpposite, signBelowAndOpposite:
		f.fill(f.sign(fromSide(1-margin.X-signWidth/2), level, f.indexSign), f.ink)
	}
}

func (f face) drawFrame() {
	f.fill(frame(f.frameBox, f.radius*float64(len(f.courtPalette)%2), 0.014), f.frameColour)
}

func (f face) drawBody() {
	if f.numberFrame {
		f.drawFrame()
	}
	centre := f.bodyBox.at(0.5, 0.5)
	drawRank := func(y, height float64) {
		size := f.rankSize(height, 0.8)
		f.fill(f.ranks[f.card.Rank()].in(centred(0.5, y, size.X, size.Y)), f.ink)
	}
	switch f.body {
	case pips:
		f.drawPips()
	case largeSign:
		f.drawPip(centre.X, centre.Y, f.bodyBox.height)
	case largeRank:
		drawRank(centre.Y, f.bodyBox.height)
	case largeRankAndSign:
		size := f.bodyBox.height * 0.7
		drawRank(centre.Y-size*0.6, size)
		f.drawPip(0.5, centre.Y+size*0.55, size)
	}
}

func (f face) drawPips() {
	size := f.pipSize
	if f.card.Rank() == card.Ace {
		size *= oneOf(f.dice, 1, f.dice.Between(1, 2.8))
	}
	// Some packs arrange their pips in ways of their own, so the rank must not be learned from the pips alone.
	rank := f.card.Rank()
	if f.HasIndex() && rank > card.Two && f.dice.Chance(0.2) {
		rank = min(10, max(2, rank+card.Rank(f.dice.IntN(5))-2))
	}
	scattered := f.HasIndex() && f.dice.Chance(0.08)
	for _, place := range pipPlaces(rank, f.eightInRows) {
		if scattered {
			place = pt(float64(f.dice.IntN(3))/2, float64(f.dice.IntN(5))/4)
		}
		at := f.pipBox.at(place.X, place.Y)
		if place.Y > 0.51 && f.twoWay {
			f.turned(f.whole, func() { f.drawPip(1-at.X, f.Height-at.Y, size) })
		} else {
			f.drawPip(at.X, at.Y, size)
		}
	}
}

// A patch is one piece of a made-up drawing.
type patch struct {
	shape  shape
	colour color.RGBA
}

// drawCourt draws a figure that tells nothing of its rank, since no two artists agree on that.
func (f face) drawCourt() {
	palette := f.courtPalette
	if palette == nil {
		palette = []color.RGBA{f.ink, f.paper, f.paper}
	}
	area := f.frameBox
	if f.court == emblem || !f.twoWay && f.body != pips {
		area = f.bodyBox
	}
	if f.court == framedFigure {
		if f.dice.Chance(0.25) {
			f.fill(rectangle(area), mix(f.paper, oneOf(f.dice, palette...), f.dice.Between(0.1, 0.6)))
		}
		f.fill(frame(area, 0, 0.014), f.frameColour)
	}
	figure := makeFigure(f.dice, area, palette, oneOf(f.dice, f.ink, black))
	half := func() {
		for _, p := range figure {
			f.fill(p.shape, p.colour)
		}
		if f.courtSign >= 0 {
			size := min(0.26, max(0.14, f.pipSize))
			at := area.at(f.courtSign, 0).Add(pt(0, size*0.65))
			f.fill(f.sign(at.X, at.Y, size*1.25), f.paper)
			f.drawPip(at.X, at.Y, size)
		}
	}
	f.turned(area, half)
	half()
}

// makeFigure fills the upper half of an area with a robe, a head, a crown and fine lines.
func makeFigure(dice Dice, area box, palette []color.RGBA, line color.RGBA) (figure []patch) {
	// Points are spread over a trapezium, which is narrow at the head.
	anywhere := func() point {
		down := dice.Between(0.03, 0.55)
		return area.at(0.5+dice.Between(-1, 1)*min(0.48, 0.22+down), down)
	}
	add := func(s shape) { figure = append(figure, patch{s, oneOf(dice, palette...)}) }
	shoulder := dice.Between(0.18, 0.32)
	add(shape{{area.at(0.02, 0.52), area.at(0.05, shoulder+0.06), area.at(0.5, shoulder-0.08), area.at(0.95, shoulder+0.06), area.at(0.98, 0.52)}})
	if dice.Chance(0.5) {
		add(ellipse(box{area.x, area.at(0, shoulder-0.08).Y, area.width, area.height * 0.5}))
	}
	for range 3 + dice.IntN(12) {
		add(shape{{anywhere(), anywhere(), anywhere(), anywhere()}})
	}
	head := area.at(dice.Between(0.4, 0.6), dice.Between(0.1, 0.2))
	size := area.width * dice.Between(0.25, 0.45)
	add(ellipse(centred(head.X, head.Y, size*1.3, size*1.1)))
	figure = append(figure, patch{ellipse(centred(head.X, head.Y, size*0.8, size)), oneOf(dice, white, rgb(245, 205, 170))})
	add(rectangle(centred(head.X, head.Y-size*0.45, size*1.2, size*0.35)))
	for range 1 + dice.IntN(6) {
		var lines shape
		for range 7 {
			start := anywhere()
			reach := area.width * dice.Scale(0.04, 0.25)
			wander := func() point { return start.Add(pt(dice.Between(-reach, reach), dice.Between(-reach, reach))) }
			lines = slices.Concat(lines, stroke(appendCurve([]point{start}, 3, wander(), wander()), dice.Between(0.01, 0.028)))
		}
		figure = append(figure, patch{lines, oneOf(dice, line, line, oneOf(dice, palette...))})
	}
	return figure
}
