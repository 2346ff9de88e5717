package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// The smallest window is one line short of 80 by 24, which leaves room for a multiplexer's status line.
const minWidth, minHeight = 80, 23

// boardHeight is the least that a table needs.
const boardHeight = 19

func (m *model) tooSmall() bool { return m.size.X < minWidth || m.size.Y < minHeight }

// tableArea lies between the header and the status, message and help lines.
func (m *model) tableArea() image.Rectangle {
	return image.Rect(0, 1, m.size.X, max(m.size.Y-4, 1+boardHeight))
}

func (m *model) spots() spots { return m.board.arrange(m.view, m.tableArea()) }

func (m *model) View() tea.View {
	if m.frame == "" {
		m.frame = m.draw().Render()
	}
	return tea.View{
		Content: m.frame, WindowTitle: "patience",
		AltScreen: true, ReportFocus: true, MouseMode: tea.MouseModeAllMotion,
	}
}

func (m *model) draw() *canvas {
	c := newCanvas(m.size, choosePalette(m.prefs, m.profile, m.darkTerminal))
	if m.tooSmall() {
		m.drawTooSmall(c)
	} else {
		m.drawTable(c)
		m.drawHeader(c)
		m.drawFooter(c)
		if m.panel != nil {
			c.zones = nil
			m.panel.draw(c)
		}
	}
	m.zones = c.zones
	return c
}

func (m *model) drawTooSmall(c *canvas) {
	text := words.ScreenTooSmall(m.size.X, m.size.Y, minWidth, minHeight)
	lines := wrap(text, min(m.size.X, 50))
	for i, line := range lines {
		c.centre(c.Bounds(), max(m.size.Y-len(lines), 0)/2+i, line, normal(c.text))
	}
}

func (m *model) drawTable(c *canvas) {
	spots := m.spots()
	looks := m.looks()
	lifted := m.dragging()
	s := scene{m.view, m.tableArea(), spots, m.caption(), m.view.Ledger != nil}
	m.board.backdrop(c, s)
	for _, p := range m.view.Places {
		switch {
		case p.ID == lifted:
			p = game.Place{ID: p.ID}
		case m.flight.isMoving() && p.ID == m.flight.beneath.ID:
			p = m.flight.beneath
		}
		c.place(spots[p.ID], p, looks[p.ID])
		c.zones = append(c.zones, zone{area: spots[p.ID], place: p.ID})
	}
	for _, p := range m.view.Places {
		c.ring(spots[p.ID], looks[p.ID])
	}
	c.ring(spots[m.cursor], looks[m.cursor])
	m.board.labels(c, s)
	for _, arrow := range m.speech().Arrows {
		c.arrow(arrow, spots)
	}
	for _, p := range m.view.Places {
		c.tags(spots[p.ID], looks[p.ID])
	}
	m.numberMarkedPlaces(c, spots)
	if m.flight.isMoving() {
		c.place(m.flight.area(spots), game.Place{Card: m.place(m.flight.beneath.ID).Card}, look{lit: true})
	}
	if lifted != "" {
		c.place(around(m.mouse.at, spots[lifted].Size()), m.place(lifted), look{lit: true})
	}
	if m.celebration != nil {
		m.celebration.draw(c, m.tableArea())
	}
}
