package tui

import (
	"image"
	"math"

	"github.com/patience/patience/internal/play/protocol"
)

// arrowheads point the eight ways, clockwise from the right.
var arrowheads = []string{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"}

// arrow draws a move as a dotted trail with a head. It uses only blank cells, so it hides nothing of a card.
func (c *canvas) arrow(arrow protocol.Arrow, all spots) {
	dot, style := "•", bold(c.hinted)
	switch arrow.Kind {
	case protocol.WrongMove:
		dot, style = "×", normal(c.bad)
	case protocol.LaterMove:
		dot = "·"
	}
	trail := c.blankCellsBetween(all[arrow.From], all[arrow.To])
	for i, cell := range trail {
		if i == len(trail)-1 {
			dot = arrowhead(middle(all[arrow.To]).Sub(middle(all[arrow.From])))
		}
		c.write(cell.X, cell.Y, dot, style)
	}
}

// blankCellsBetween lists every other cell of the straight line from one area to another, where nothing is written.
func (c *canvas) blankCellsBetween(from, to image.Rectangle) (cells []image.Point) {
	start, span := middle(from), middle(to).Sub(middle(from))
	steps := max(span.X/2, -span.X/2, span.Y, -span.Y)
	for step := 1; step < steps; step++ {
		at := start.Add(span.Mul(step).Div(steps))
		cell := c.CellAt(at.X, at.Y)
		if cell != nil && cell.Content == " " && !at.In(from) && !at.In(to) {
			cells = append(cells, at)
		}
	}
	return cells
}

func arrowhead(span image.Point) string {
	angle := math.Atan2(2*float64(span.Y), float64(span.X)) // a cell is about twice as tall as it is wide
	return arrowheads[cycle(int(math.Round(angle/(math.Pi/4))), 0, len(arrowheads))]
}
