package tui

import (
	"image"
	"math"
)

// sketch is a line drawing in Braille dots, two across and four down each cell.
type sketch map[image.Point]rune

// dot marks the dot at a position measured in cells.
func (s sketch) dot(x, y float64) {
	bits := [2][4]rune{{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}}
	across, down := int(x*2), int(y*4)
	if across >= 0 && down >= 0 {
		s[image.Pt(across/2, down/4)] |= '\u2800' | bits[across%2][down%4]
	}
}

// cartwheel draws a tyre through the middles of the rim's cards, and three spokes out to it.
func (c *canvas) cartwheel(centre, radius image.Point) {
	x, y := float64(centre.X)+0.5, float64(centre.Y)+0.5
	s := sketch{}
	at := func(turn, reach float64) {
		sin, cos := math.Sincos(2 * math.Pi * turn)
		s.dot(x+sin*reach*float64(radius.X), y-cos*reach*float64(radius.Y))
	}
	steps := 16 * radius.X
	for i := range steps {
		part := float64(i) / float64(steps)
		at(part, 1)
		at(float64(i%3)/3, part)
	}
	for cell, dots := range s {
		c.write(cell.X, cell.Y, string(dots), normal(c.spokes))
	}
}
