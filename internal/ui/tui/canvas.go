package tui

import (
	"image"
	"image/color"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// pen is how text is written. With no background of its own it keeps the one beneath.
type pen = uv.Style

func normal(ink color.Color) pen { return pen{Fg: ink} }
func bold(ink color.Color) pen   { return pen{Fg: ink, Attrs: uv.AttrBold} }

// canvas is one frame: its cells, and what the mouse finds on them.
type canvas struct {
	*uv.Buffer
	*palette
	zones zones
}

// zone is a place on the table, or else a button.
type zone struct {
	area  image.Rectangle
	place string
	key   string // of a button
	press func() tea.Cmd
}

// zones are in drawing order, so the last is on top.
type zones []zone

func (z zones) at(p image.Point) zone {
	for i := len(z) - 1; i >= 0; i-- {
		if p.In(z[i].area) {
			return z[i]
		}
	}
	return zone{}
}

func newCanvas(size image.Point, colours *palette) *canvas {
	c := &canvas{Buffer: uv.NewBuffer(size.X, size.Y), palette: colours}
	c.fill(c.Bounds(), pen{Bg: colours.felt})
	return c
}

func (c *canvas) fill(area image.Rectangle, style pen) {
	c.FillArea(&uv.Cell{Content: " ", Width: 1, Style: style}, area.Intersect(c.Bounds()))
}

// write puts text on one line and returns the column after it. Control
// characters are dropped, so no file name or pasted text can steer the terminal.
func (c *canvas) write(x, y int, text string, style pen) int {
	for _, r := range text {
		cell := uv.Cell{Content: string(r), Style: style}
		cell.Width = width(cell.Content)
		if cell.Width == 0 || unicode.IsControl(r) {
			continue
		}
		c.SetCell(x, y, &cell)
		x += cell.Width
	}
	return x
}

// centre writes text in the middle of an area's columns.
func (c *canvas) centre(area image.Rectangle, y int, text string, style pen) {
	c.write(area.Min.X+(area.Dx()-width(text))/2, y, text, style)
}

// SetCell keeps the background beneath a cell that has none of its own.
func (c *canvas) SetCell(x, y int, cell *uv.Cell) {
	if beneath := c.CellAt(x, y); beneath != nil {
		laid := *cell
		if laid.Style.Bg == nil {
			laid.Style.Bg = beneath.Style.Bg
		}
		c.Buffer.SetCell(x, y, &laid)
	}
}

// WidthMethod makes the canvas a uv.Screen.
func (c *canvas) WidthMethod() uv.WidthMethod { return ansi.GraphemeWidth }

func (c *canvas) box(area image.Rectangle, border uv.Border, style pen) {
	border = border.Style(style)
	border.Draw(c, area)
}

var thinBorder, heavyBorder, emptyBorder = uv.RoundedBorder(), uv.ThickBorder(), cornersOf(uv.RoundedBorder())

func cornersOf(border uv.Border) uv.Border {
	blank := uv.Side{Content: " "}
	border.Top = blank
	border.Bottom = blank
	border.Left = blank
	border.Right = blank
	return border
}

// button is a key and what it does, which can also be clicked.
type button struct {
	key, label string
	press      func() tea.Cmd
}

const buttonGap = 2

func (b button) width() int { return width(b.key + " " + b.label) }

// buttons draws as many as fit in a line's area, and marks the chosen one, if any.
func (c *canvas) buttons(line image.Rectangle, row []button, chosen int) {
	x, y := line.Min.X, line.Min.Y
	for i, b := range row {
		area := uv.Rect(x, y, b.width(), 1)
		if !area.In(line) {
			return
		}
		key, label := bold(c.accent), normal(c.text)
		if i == chosen {
			label = c.badge
			key = label
			c.write(x-1, y, "▸", bold(c.accent))
		}
		c.write(c.write(x, y, b.key, key), y, " "+b.label, label)
		c.zones = append(c.zones, zone{area: area, key: b.key, press: b.press})
		x = area.Max.X + buttonGap
	}
}

func width(text string) int { return ansi.StringWidth(text) }

func shorten(text string, limit int) string { return ansi.Truncate(text, limit, "…") }

func wrap(text string, limit int) []string { return strings.Split(ansi.Wrap(text, limit, ""), "\n") }

func middle(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }

// around returns the area of that size whose middle is at p.
func around(p, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(p.Sub(size.Div(2)))
}

func lineOf(area image.Rectangle, y int) image.Rectangle {
	return uv.Rect(area.Min.X, y, area.Dx(), 1)
}
