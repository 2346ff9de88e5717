package tui

import (
	"image"
	"math"
	"strings"

	"github.com/patience/patience/internal/play/protocol"
)

// arrowheads point the eight ways, clockwise from the right.
var arrowheads = []string{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"}

// arrow draws a move as a dotted trail with a head. It hides no rank or pip.
func (c *canvas) arrow(arrow protocol.Arrow, all spots) {
	dot, style := "•", bold(c.hinted)
	switch arrow.Kind {
	case protocol.WrongMove:
		dot, style = "×", normal(c.bad)
	case protocol.LaterMove:
		dot = "·"
	}
	from, to := all[arrow.From], all[arrow.To]
	if from.Min.Y == to.Min.Y { // The middle of a row is full of pips, so the trail takes an edge.
		edge := from.Min.Y
		if arrow.Kind == protocol.WrongMove {
			edge = c.solid(from).Max.Y - 1
		}
		from, to = lineOf(from, edge), lineOf(to, edge)
	}
	trail := c.blankCellsBetween(from, to)
	for i, cell := range trail {
		if i == len(trail)-1 {
			dot = arrowhead(middle(to).Sub(middle(from)))
		}
		c.write(cell.X, cell.Y, dot, style)
	}
}

// blankCellsBetween lists every other cell of the straight line from one area to another, where there is at most a border.
func (c *canvas) blankCellsBetween(from, to image.Rectangle) (cells []image.Point) {
	start, span := middle(from), middle(to).Sub(middle(from))
	steps := max(span.X/2, -span.X/2, span.Y, -span.Y)
	for step := 1; step < steps; step++ {
		at := start.Add(span.Mul(step).Div(steps))
		cell := c.CellAt(at.X, at.Y)
		if cell != nil && strings.Contains(" ─━", cell.Content) && !at.In(from) && !at.In(to) {
			cells = append(cells, at)
		}
	}
	return cells
}

func arrowhead(span image.Point) string {
	angle := math.Atan2(2*float64(span.Y), float64(span.X)) // a cell is about twice as tall as it is wide
	return arrowheads[cycle(int(math.Round(angle/(math.Pi/4))), 0, len(arrowheads))]
}
