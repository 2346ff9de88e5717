package tui

import (
	"image"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"

	"github.com/patience/patience/card"
)

// designs are the middles of large cards by rank, with "o" for the suit's sign.
var designs = [...][3]string{
	1:  {"", "o", ""},
	2:  {"o", "", "o"},
	3:  {"o", "o", "o"},
	4:  {"o   o", "", "o   o"},
	5:  {"o   o", "o", "o   o"},
	6:  {"o   o", "o   o", "o   o"},
	7:  {"o   o", "o o o", "o   o"},
	8:  {"o o o", "o   o", "o o o"},
	9:  {"o o o", "o o o", "o o o"},
	10: {"o o o", "oo oo", "o o o"},
	11: {"╭───╮", "│ ♞ │", "╰───╯"},
	12: {"╭─o─╮", "│ ♛ │", "╰─o─╯"},
	13: {"o───o", "│ ♚ │", "o───o"},
}

// pips prints a card's index, and as much more of its face as the area holds.
func (c *canvas) pips(area image.Rectangle, face card.Card, ink pen) {
	index, sign := face.Symbol(), face.Suit().Symbol()
	if area.Dy() == 1 {
		c.write(area.Max.X-width(index), area.Min.Y, index, ink)
		return
	}
	c.write(area.Min.X, area.Min.Y, index, ink)
	if area.Dx() < 5 || area.Dy() < 3 {
		c.centre(area, area.Min.Y+1, sign, ink)
		return
	}
	c.write(area.Max.X-width(index), area.Max.Y-1, index, ink)
	ink.Attrs &^= uv.AttrBold
	if area.Dy() < 5 {
		c.centre(area, area.Min.Y+(area.Dy()-1)/2, sign, ink)
		return
	}
	for i, row := range designs[face.Rank()] {
		c.centre(area, area.Min.Y+(area.Dy()-3)/2+i, strings.ReplaceAll(row, "o", sign), ink)
	}
}
