package tui

import (
	"image"
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/table"
)

// mark is a reason for pointing at a place. Each has a sign as well as a colour.
type mark string

const (
	unmarked   mark = ""
	markLower  mark = "−" // the next lower card of the suit
	markHigher mark = "+"
	markTarget mark = "»" // the other end of a move
	markHint   mark = "*"
	markInWay  mark = "!"
)

// look is the state in which a place is shown.
type look struct {
	lit    bool // its card can move
	cursor bool
	mark   mark
	key    string // that plays it
}

func (c *canvas) ringColour(l look) color.Color {
	switch l.mark {
	case markLower, markHigher:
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

// place draws a card, the back of a pile, or an empty place.
func (c *canvas) place(area image.Rectangle, p table.Place, l look) {
	inner := image.Rect(area.Min.X, area.Min.Y+1, area.Max.X, area.Max.Y-1)
	switch {
	case p.Card != card.None:
		c.cardFace(area, p, l)
	case p.Count > 0:
		c.body(area, c.back, l, thinBorder)
		for y := inner.Min.Y; y < inner.Max.Y; y++ {
			c.centre(inner, y, strings.Repeat("▒", inner.Dx()-2), normal(c.backPattern))
		}
	case p.Dead:
		c.body(area, c.slot, l, emptyBorder)
		c.centre(inner, inner.Min.Y+(inner.Dy()-1)/2, "×", normal(c.muted))
	default:
		c.body(area, c.slot, l, emptyBorder)
		c.centre(inner, inner.Min.Y+(inner.Dy()-1)/2, shorten(p.Wants, inner.Dx()), normal(c.muted))
	}
}

func (c *canvas) cardFace(area image.Rectangle, p table.Place, l look) {
	colour, border := c.face, thinBorder
	switch {
	case l.lit:
		colour, border = c.litFace, heavyBorder
	case p.Settled:
		colour = c.settledFace
	}
	c.body(area, colour, l, border)
	inner := area.Inset(1)
	ink := bold(c.suits[p.Card.Suit()])
	if c.outlined && p.Settled {
		ink.Attrs = uv.AttrFaint
		c.write(inner.Min.X, area.Max.Y-1, strings.Repeat("═", inner.Dx()), normal(c.good))
	}
	if c.outlined && l.cursor {
		ink.Attrs = uv.AttrBold | uv.AttrReverse
		c.fill(inner, ink)
	}
	c.pips(inner, p.Card, ink)
}

// body draws a blank card. In colour its top and bottom lines are three
// quarters full, which leaves the same space between rows as between columns.
func (c *canvas) body(area image.Rectangle, colour color.Color, l look, border string) {
	c.fill(area, pen{Bg: colour})
	ringed := l.cursor || l.mark != unmarked
	if c.outlined {
		var style pen
		if ringed {
			style = bold(c.ringColour(l))
		}
		c.box(area, border, style)
		return
	}
	edge := c.felt
	if ringed {
		edge = c.ringColour(l)
	}
	c.write(area.Min.X, area.Min.Y, strings.Repeat("▆", area.Dx()), pen{Fg: colour, Bg: edge})
	c.write(area.Min.X, area.Max.Y-1, strings.Repeat("▂", area.Dx()), pen{Fg: edge, Bg: colour})
}

// trim adds what may reach over a neighbour, so it is drawn after every card.
func (c *canvas) trim(area image.Rectangle, l look) {
	ring := c.ringColour(l)
	switch {
	case c.outlined && l.cursor:
		y := area.Min.Y + (area.Dy()-1)/2
		c.write(area.Min.X-1, y, "▸", bold(c.accent))
		c.write(area.Max.X, y, "◂", bold(c.accent))
	case !c.outlined && (l.cursor || l.mark != unmarked):
		for y := area.Min.Y; y < area.Max.Y; y++ {
			c.halfCell(area.Min.X-1, y, nil, ring)
			c.halfCell(area.Max.X, y, ring, nil)
		}
	}
	if l.mark != unmarked {
		sign := c.badge
		if !c.outlined {
			sign.Bg = ring
		}
		c.write(area.Max.X-1, area.Min.Y, string(l.mark), sign)
	}
	if l.key != "" {
		c.centre(area, area.Max.Y-1, " "+l.key+" ", c.badge)
	}
}

// halfCell colours one half of a cell and keeps the other, so that two rings can share it.
func (c *canvas) halfCell(x, y int, left, right color.Color) {
	cell := c.CellAt(x, y)
	switch {
	case cell == nil:
		return
	case right == nil:
		right = cell.Style.Bg
	case cell.Content == "▌":
		left = cell.Style.Fg
	default:
		left = cell.Style.Bg
	}
	c.write(x, y, "▌", pen{Fg: left, Bg: right})
}
