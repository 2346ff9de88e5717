package tui

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/words"
)

// panel is a window in front of the table, which takes the keys while it is open.
type panel interface {
	draw(c *canvas)
	press(key string) tea.Cmd
}

// panelWidth is the width of a panel's text.
const panelWidth = 72

// setPanel opens a panel, or closes it with nil. What was asked for before is no longer wanted.
func (m *model) setPanel(p panel) {
	m.panel = p
	m.thinking = m.thinking.stop()
	m.said = nil
}

// window draws a frame for up to that many lines with buttons under them, and returns the lines' area.
func (c *canvas) window(title string, lines int, actions []button) image.Rectangle {
	const trimmings = 5 // the border, a line above and below the text, and the buttons
	size := image.Pt(panelWidth+6, min(lines+trimmings, c.Height()))
	outer := image.Rectangle{Max: size}.Add(c.Bounds().Size().Sub(size).Div(2))
	c.fill(outer.Inset(-1).Intersect(image.Rect(0, outer.Min.Y, c.Width(), outer.Max.Y)), pen{Bg: c.bar})
	c.box(outer, thinBorder, normal(c.spokes))
	c.write(outer.Min.X+2, outer.Min.Y, " "+title+" ", bold(c.accent))
	inner := image.Rect(outer.Min.X+3, outer.Min.Y+2, outer.Max.X-3, outer.Max.Y-3)
	c.buttons(lineOf(inner, inner.Max.Y+1), actions, nothingChosen)
	return inner
}

// line is a line of a page, whose lead stands out.
type line struct{ lead, text string }

func paragraphs(texts []string) []line {
	var lines []line
	for i, text := range texts {
		if i > 0 {
			lines = append(lines, line{})
		}
		for _, wrapped := range wrap(text, panelWidth) {
			lines = append(lines, line{text: wrapped})
		}
	}
	return lines
}

// page is a panel of text that scrolls.
type page struct {
	title      string
	lines      []line
	actions    []button // the last closes it
	top, shown int
}

func (m *model) openPage(title string, lines []line, actions ...button) {
	m.setPanel(&page{title: title, lines: lines, actions: append(actions, m.keyButton("esc", words.ButtonClose))})
}

func (p *page) draw(c *canvas) {
	area := c.window(p.title, len(p.lines), p.actions)
	p.shown = area.Dy()
	p.top = max(min(p.top, len(p.lines)-p.shown), 0)
	for i, l := range p.lines[p.top:][:p.shown] {
		c.write(c.write(area.Min.X, area.Min.Y+i, l.lead, bold(c.accent)), area.Min.Y+i, l.text, normal(c.text))
	}
	if p.shown < len(p.lines) {
		where := words.PanelLinesShown(p.top+1, p.top+p.shown, len(p.lines))
		c.write(area.Max.X-width(where), area.Max.Y+1, where, normal(c.muted))
	}
}

func (p *page) press(key string) tea.Cmd {
	switch key {
	case "up", "down":
		p.top += arrows[key].Y
	case "pgup":
		p.top -= p.shown
	case "pgdown", "space":
		p.top += p.shown
	case "home":
		p.top = 0
	case "end":
		p.top = len(p.lines)
	case "enter", "?":
		key = "esc"
	}
	if i := slices.IndexFunc(p.actions, func(b button) bool { return b.key == key }); i >= 0 {
		return p.actions[i].press()
	}
	return nil
}
