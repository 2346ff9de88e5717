package drawn

import (
	"image"
	"image/color"
	"math"
)

// A GapStyle is the way that a table shows a place with no card.
type GapStyle int

// The ways to show a gap.
const (
	BareGap GapStyle = iota
	OutlinedGap
	TintedGap
	FaceDownGap
	MarkedGap // an outline with a cross, a ring or some lettering in it
)

// A Cloth is the look of a table.
type Cloth struct {
	Gaps GapStyle

	colour, farColour color.RGBA // the cloth shades from one to the other
	grain             float64
	stripes           float64
	stripeStep        point
	gapColour         color.RGBA
	gapSeed           uint64
}

// NewCloth makes up a table.
func NewCloth(dice Dice) Cloth {
	c := Cloth{Gaps: GapStyle(dice.weighted(25, 15, 15, 30, 15)), gapSeed: dice.Uint64()}
	c.colour = oneOf(dice, dice.near(rgb(15, 105, 45), 35), dice.anyColour(), dice.anyColour(),
		dice.near(rgb(35, 35, 45), 25), mix(white, dice.anyColour(), dice.Between(0, 0.25)))
	c.farColour = oneOf(dice, c.colour, dice.near(c.colour, 50))
	c.grain = oneOf(dice, 0, dice.Scale(2, 25))
	c.stripes = oneOf(dice, 0, 0, dice.Scale(3, 20))
	c.stripeStep = pt(dice.Between(-0.7, 0.7), dice.Between(-0.7, 0.7))
	c.gapColour = mix(c.colour, oneOf(dice, white, black, dice.anyColour()), dice.Between(0.15, 0.8))
	return c
}

func (c Cloth) spread(dice Dice, width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		base := mix(c.colour, c.farColour, float64(y)/float64(height))
		for x := range width {
			shift := 0.0
			if c.grain > 0 {
				shift += dice.Between(-c.grain, c.grain)
			}
			if c.stripes > 0 {
				phase := (float64(x)*c.stripeStep.X + float64(y)*c.stripeStep.Y) / 4
				shift += c.stripes * (4*math.Abs(phase-math.Floor(phase)-0.5) - 1)
			}
			pixel := picture.Pix[y*picture.Stride+4*x:][:4]
			pixel[0] = clamp(float64(base.R) + shift)
			pixel[1] = clamp(float64(base.G) + shift)
			pixel[2] = clamp(float64(base.B) + shift)
			pixel[3] = 255
		}
	}
	return picture
}

// drawGap draws every gap of one table alike. The pen is already placed.
func (c Cloth) drawGap(p *pen, d *Design) {
	dice := NewDice(c.gapSeed)
	whole := box{0, 0, 1, d.Height}
	switch c.Gaps {
	case OutlinedGap:
		p.fill(frame(whole, d.radius, dice.Between(0.012, 0.05)), c.gapColour)
	case TintedGap:
		p.fill(rounded(whole, d.radius), oneOf(dice, c.gapColour, black, white))
		p.fill(rounded(whole.inset(0.015), d.radius), c.gapColour)
	case FaceDownGap:
		drawBack(p, dice, d)
	case MarkedGap:
		p.fill(frame(whole, d.radius, 0.025), c.gapColour)
		size := dice.Between(0.3, 0.7)
		middle := centred(0.5, d.Height/2, size, size)
		cross := append(stroke([]point{middle.at(0, 0), middle.at(1, 1)}, 0.07), stroke([]point{middle.at(1, 0), middle.at(0, 1)}, 0.07)...)
		p.fill(oneOf(dice, cross, frame(middle, size/2, 0.07), ellipse(middle), scribble(dice, d, centred(0.5, d.Height/2, 0.8, 0.15))), c.gapColour)
	}
}

func drawBack(p *pen, dice Dice, d *Design) {
	whole := box{0, 0, 1, d.Height}
	colour := oneOf(dice, dice.near(rgb(170, 25, 35), 40), dice.near(rgb(30, 60, 160), 40), dice.anyColour())
	pattern := oneOf(dice, white, black, dice.anyColour())
	p.fill(rounded(whole, d.radius), d.edge)
	p.fill(rounded(whole.inset(0.015), d.radius), oneOf(dice, white, d.paper, colour))
	field := whole.inset(dice.Between(0.04, 0.1))
	p.fill(rounded(field, d.radius/2), colour)
	if dice.Chance(0.15) {
		for _, piece := range makeFigure(dice, field, []color.RGBA{pattern, dice.anyColour(), colour}, pattern) {
			p.fill(piece.shape, piece.colour)
			p.turned(whole, func() { p.fill(piece.shape, piece.colour) })
		}
		return
	}
	across := 3 + dice.IntN(9)
	down := across * 3 / 2
	size := field.width / float64(across) * dice.Between(0.5, 1)
	motif := oneOf(dice, diamond(dice), ellipse(whole), frame(whole, 0, 0.2))
	var motifs shape
	for i := range across * down {
		at := field.at((float64(i%across)+0.5)/float64(across), (float64(i/across)+0.5)/float64(down))
		motifs = append(motifs, motif.in(centred(at.X, at.Y, size, size))...)
	}
	p.fill(motifs, mix(colour, pattern, dice.Between(0.3, 1)))
}

// scribble stands for a line of text.
func scribble(dice Dice, d *Design, area box) (line shape) {
	count := max(4, int(1.4*area.width/area.height))
	for i := range count {
		width := area.width / float64(count)
		line = append(line, d.ranks[1+dice.IntN(13)].in(box{area.x + float64(i)*width, area.y, width * 0.85, area.height})...)
	}
	return line
}

// drawClutter puts a panel, a button or some text in an area, as a program's window has around its table.
func drawClutter(p *pen, dice Dice, d *Design, area box, textHeight float64) {
	background := oneOf(dice, white, rgb(220, 218, 213), dice.anyColour())
	if dice.Chance(0.7) {
		p.fill(rounded(area, dice.Between(0, textHeight/2)), background)
	}
	ink := oneOf(dice, black, white, dice.anyColour())
	for y := area.y + textHeight/2; y+textHeight < area.y+area.height; y += textHeight * dice.Between(1.6, 4) {
		p.fill(scribble(dice, d, box{area.x + textHeight/2, y, area.width * dice.Between(0.4, 0.85), textHeight}), ink)
	}
}
