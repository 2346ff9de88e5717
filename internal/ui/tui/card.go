package tui

import (
	"image"
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// mark is a reason for pointing at a place. Each has a sign as well as a colour.
type mark string

const (
	unmarked    mark = ""
	markLower   mark = "−" // the next lower card of the suit
	markHigher  mark = "+"
	markTarget  mark = "»" // the other end of a move
	markHint    mark = "*"
	markInWay   mark = "!"
	markWaits   mark = "‖"
	markAwaited mark = "◎"
)

// look is the state in which a place is shown.
type look struct {
	lit    bool // its card can move
	cursor bool
	mark   mark
	key    string // that plays it
}

func (l look) ringed() bool { return l.cursor || l.mark != unmarked }

func (c *canvas) ringColour(l look) color.Color {
	switch l.mark {
	case markLower, markHigher, markAwaited:
		return c.kind
	case markTarget:
		return c.target
	case markHint:
		return c.hinted
	case markInWay:
		return c.bad
	}
	return c.accent
}

// Some terminals draw block characters short of the cell, which would rule lines across
// a card. So a coloured card is only background, and its area's last line is left as felt.
func (c *canvas) solid(area image.Rectangle) image.Rectangle {
	if !c.outlined && area.Dy() > squatHeight {
		area.Max.Y--
	}
	return area
}

// widened gives a slim card's border the space between cards, which leaves room for the index.
func (c *canvas) widened(area image.Rectangle) image.Rectangle {
	if c.outlined && area.Dx() == slimWidth {
		area.Max.X++
	}
	return area
}

// A card this low cannot spare a line.
const squatHeight = 3

// place draws a card, the back of a pile, or an empty place.
func (c *canvas) place(area image.Rectangle, p game.Place, l look) {
	area = c.widened(area)
	text := shorten(p.Wants, area.Dx())
	switch {
	case p.Card != card.None:
		c.cardFace(area, p, l)
		return
	case p.Count > 0:
		inner := c.body(area, c.back, l, thinBorder)
		for y := inner.Min.Y; y < inner.Max.Y; y++ {
			c.centre(area, y, strings.Repeat("╳", inner.Dx()), normal(c.backPattern))
		}
		return
	case p.Dead:
		text = "×"
	}
	inner := c.body(area, c.slot, l, emptyBorder)
	c.centre(area, inner.Min.Y+(inner.Dy()-1)/2, text, normal(c.muted))
}

func (c *canvas) cardFace(area image.Rectangle, p game.Place, l look) {
	colour, border := c.face, thinBorder
	switch {
	case l.lit:
		colour, border = c.litFace, heavyBorder
	case p.Settled:
		colour = c.settledFace
	}
	inner := c.body(area, colour, l, border)
	ink := bold(c.suits[p.Card.Suit()])
	if c.outlined && p.Settled {
		ink.Attrs = uv.AttrReset
		c.write(inner.Min.X, area.Max.Y-1, strings.Repeat("═", inner.Dx()), normal(c.good))
	}
	if c.outlined && l.cursor {
		ink.Attrs = uv.AttrBold | uv.AttrReverse
		c.fill(inner, ink)
	}
	c.pips(inner, p.Card, ink)
}

// body draws a blank card, and returns the part of it that can be printed on.
func (c *canvas) body(area image.Rectangle, colour color.Color, l look, border uv.Border) image.Rectangle {
	solid := c.solid(area)
	c.fill(solid, pen{Bg: colour})
	switch {
	case c.outlined && l.ringed():
		c.box(area, border, bold(c.ringColour(l)))
	case c.outlined:
		c.box(area, border, pen{})
	case area.Dx() == slimWidth:
		return image.Rect(solid.Min.X, solid.Min.Y, solid.Max.X-1, solid.Max.Y)
	case solid != area:
		return image.Rect(solid.Min.X+1, solid.Min.Y, solid.Max.X-1, solid.Max.Y)
	}
	return area.Inset(1)
}

// seams part the coloured cards that lie edge to edge, one above the other.
func (c *canvas) seams(all spots) {
	for _, upper := range all {
		for _, lower := range all {
			y := c.solid(upper).Max.Y - 1
			if c.outlined || lower.Min.Y != y+1 || lower.Min.X >= upper.Max.X || upper.Min.X >= lower.Max.X {
				continue
			}
			for x := upper.Min.X; x < upper.Max.X; x++ {
				if cell := c.CellAt(x, y); cell != nil && cell.Content == " " {
					c.write(x, y, "▁", normal(c.felt))
				}
			}
		}
	}
}

// ring lies outside a card, and may reach over a neighbour's edge.
func (c *canvas) ring(area image.Rectangle, l look) {
	area = c.widened(area)
	switch y := area.Min.Y + (area.Dy()-1)/2; {
	case c.outlined && l.cursor:
		c.write(area.Min.X-1, y, "▸", bold(c.accent))
		c.write(area.Max.X, y, "◂", bold(c.accent))
	case c.outlined:
	case l.cursor:
		c.box(c.solid(area).Inset(-1), heavyBorder, normal(c.ringColour(l)))
	case l.ringed():
		c.box(c.solid(area).Inset(-1), thinBorder, normal(c.ringColour(l)))
	}
}

// tags are a place's sign and its key, which nothing may cover.
func (c *canvas) tags(area image.Rectangle, l look) {
	area = c.widened(area)
	if l.mark != unmarked {
		sign := c.badge
		if !c.outlined {
			sign.Bg = c.ringColour(l)
		}
		c.write(area.Max.X-1, area.Min.Y, string(l.mark), sign)
	}
	if l.key == "" {
		return
	}
	y := c.solid(area).Max.Y - 1
	if !c.outlined { // beside what is left of the lower index, a digit would read as a rank
		c.centre(area, y, strings.Repeat(" ", area.Dx()-2), pen{})
	}
	c.centre(area, y, " "+l.key+" ", c.badge)
}
