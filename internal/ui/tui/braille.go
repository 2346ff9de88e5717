package tui

import (
	"image"
	"math"
)

// braille is a line drawing in Braille dots, two across and four down each cell.
type braille map[image.Point]rune

// dot marks the dot at a position measured in cells.
func (s braille) dot(x, y float64) {
	bits := [2][4]rune{{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}}
	across, down := int(x*2), int(y*4)
	if across >= 0 && down >= 0 {
		s[image.Pt(across/2, down/4)] |= '\u2800' | bits[across%2][down%4]
	}
}

// cartwheel draws a tyre through the middles of the rim's cards, and a spoke out to it in each direction.
func (c *canvas) cartwheel(centre, radius image.Point, spokes []image.Point) {
	const inCell = 0.501 // off the line between two dots, so that rounding cannot differ between machines
	s := braille{}
	across := float64(radius.X)
	down := float64(radius.Y)
	at := func(angle, reach float64) {
		sin, cos := math.Sincos(angle)
		s.dot(float64(centre.X)+inCell+cos*reach*across, float64(centre.Y)+inCell+sin*reach*down)
	}
	steps := 16 * radius.X
	for i := range steps {
		at(2*math.Pi*float64(i)/float64(steps), 1)
	}
	for _, way := range spokes {
		angle := math.Atan2(float64(way.Y)/down, float64(way.X)/across)
		for i := range 2 * radius.X {
			at(angle, float64(i)/(2*across))
		}
	}
	for cell, dots := range s {
		c.write(cell.X, cell.Y, string(dots), normal(c.spokes))
	}
}
