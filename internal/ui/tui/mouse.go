package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/words"
)

type mouse struct {
	at      image.Point
	held    string // the place where the button went down
	dragged bool   // it has left that place since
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
	m.remark, m.ignoredAt = "", ""
	switch {
	case m.isSecondHalf(under):
		m.remark, m.ignoredAt = words.InputDoubleClick, under.place
		return nil
	case under.press != nil:
		return under.press()
	case m.panel != nil || m.scene.Track != nil:
		return nil
	case m.asking():
		return m.answerAt(under.place)
	}
	m.dismiss()
	if under.place != "" {
		m.cursor = under.place
		m.mouse.held = under.place
		m.mouse.dragged = false
	}
	return nil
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
