package tui

import (
	"image"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
)

// doubleClickTime is the usual setting of a system.
const doubleClickTime = 500 * time.Millisecond

// click is the last one that counted.
type click struct {
	at        image.Point
	time      time.Time
	zone      zone
	panel     panel
	takesCard bool
}

// isSecondHalf reports whether a click is part of a double click, and otherwise remembers it. That is so on the pack,
// on the place that a card has just left, and on whatever the first half brought under the mouse. Buttons count every click.
func (m *model) isSecondHalf(under zone) bool {
	first := m.lastClick
	if m.now().Sub(first.time) <= doubleClickTime {
		samePlace := first.takesCard && under.place == first.zone.place
		replaced := m.panel != first.panel || under.place != first.zone.place || under.key != first.zone.key
		if samePlace || m.mouse.at == first.at && replaced {
			return true
		}
	}
	place := m.place(under.place)
	takesCard := place.Kind == game.Pack || place.Card != card.None && !place.IsFoundation()
	m.lastClick = click{at: m.mouse.at, time: m.now(), zone: under, panel: m.panel, takesCard: takesCard}
	return false
}
