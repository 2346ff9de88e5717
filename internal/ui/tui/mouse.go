package tui

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/card"
)

// doubleClick is how soon a second click must come to be taken as part of the first.
const doubleClick = 300 * time.Millisecond

type mouse struct {
	at      image.Point
	held    string // the place where the button went down
	dragged bool   // it has left that place since

	lastClick     image.Point
	lastClickTime time.Time
}

func (m *model) point(msg tea.MouseMsg) tea.Cmd {
	event := msg.Mouse()
	m.mouse.at = image.Pt(event.X, event.Y)
	under := m.zones.at(m.mouse.at)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		if m.panel != nil && event.Button == tea.MouseWheelUp {
			return m.panel.press("up")
		} else if m.panel != nil && event.Button == tea.MouseWheelDown {
			return m.panel.press("down")
		}
	case tea.MouseClickMsg:
		if event.Button == tea.MouseLeft {
			return m.mouseDown(under)
		}
	case tea.MouseMotionMsg:
		if event.Button == tea.MouseNone {
			m.mouse.held = "" // it was let go outside the window
		}
		m.mouse.dragged = m.mouse.dragged || under.place != m.mouse.held
		if under.place != "" && !m.asking() {
			m.cursor = under.place
		}
	case tea.MouseReleaseMsg:
		return m.mouseUp(under)
	}
	return nil
}

func (m *model) mouseDown(under zone) tea.Cmd {
	second := m.secondClick(under.place)
	if !second {
		m.mouse.lastClick, m.mouse.lastClickTime = m.mouse.at, m.now()
	}
	switch {
	case under.press != nil:
		return under.press()
	case m.panel != nil || m.scene.Track != nil || second:
		return nil
	case m.asking():
		return m.answerAt(under.place)
	}
	m.dismiss()
	if under.place != "" {
		m.cursor, m.mouse.held, m.mouse.dragged = under.place, under.place, false
	}
	return nil
}

// secondClick keeps a double click from also playing whatever has just come to
// that place. A face-down pile can be clicked as fast as one likes.
func (m *model) secondClick(id string) bool {
	p := m.place(id)
	faceDown := p.Card == card.None && p.Count > 0
	return !faceDown && m.mouse.at == m.mouse.lastClick && m.now().Sub(m.mouse.lastClickTime) < doubleClick
}

func (m *model) mouseUp(under zone) tea.Cmd {
	held := m.mouse.held
	m.mouse.held = ""
	switch {
	case held == "" || under.place == "" || under.place == held && m.mouse.dragged:
		return nil
	case under.place == held:
		return m.attempt(held, "")
	}
	cmd := m.attempt(held, under.place)
	m.flight, m.cursor = nil, under.place // the card is there already
	return cmd
}

// dragging returns the place whose card is in the hand, if any.
func (m *model) dragging() string {
	if m.mouse.dragged && m.place(m.mouse.held).Count > 0 {
		return m.mouse.held
	}
	return ""
}
