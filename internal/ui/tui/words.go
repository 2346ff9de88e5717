package tui

import (
	"image"
	"maps"
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// reading is how far the player has read into a speech that is too long for the lines under the cards.
type reading struct {
	text string
	page int
}

// drawWords fills the end of area with as much of a speech as fits under the cards, and offers the rest.
func (m *model) drawWords(c *canvas, area image.Rectangle, text string, style pen) {
	floor := 0
	for _, spot := range m.spots() {
		floor = max(floor, spot.Max.Y)
	}
	if m.reading.text != text {
		m.reading = reading{text: text}
	}
	more, room := m.keyButton("pgdn", words.ButtonMore), max(area.Max.Y-floor, 2)
	lines := wrap(text, area.Dx())
	top := min(area.Min.Y, area.Max.Y-min(len(lines), room))
	c.fill(image.Rect(0, top, m.size.X, m.size.Y), pen{Bg: c.bar})
	if top < area.Min.Y {
		m.drawLamp(c, lineOf(area, m.tableArea().Min.Y)) // its own line is covered
	}
	if len(lines) > room {
		lines = wrap(text, area.Dx()-more.width()-buttonGap)
		pages := (len(lines) + room - 1) / room
		m.reading.page = cycle(m.reading.page, 0, pages)
		if lines = lines[m.reading.page*room:]; len(lines) <= room {
			more.label = words.ButtonTop
		}
		lines = lines[:min(len(lines), room)]
		c.buttons(image.Rect(area.Max.X-more.width(), area.Max.Y-1, area.Max.X, area.Max.Y), []button{more}, nothingChosen)
	}
	for i, line := range lines {
		c.write(area.Min.X, top+i, line, style)
	}
}

var pageKeys = map[string]int{"pgdn": 1, "pgdown": 1, "pgup": -1}

// numberMarkedPlaces numbers the rim places that the speech points at, as its words name them by number.
// The others go without, since the digits on the cards are keys.
func (m *model) numberMarkedPlaces(c *canvas, spots spots) {
	speech := m.speech()
	marked := slices.Concat(slices.Collect(maps.Values(speech.Marks))...)
	if m.said != nil && m.lastVerb == protocol.ReadOut {
		marked = sources(m.view)
	}
	for _, p := range m.view.Places {
		if p.Kind == game.Rim && slices.Contains(marked, p.ID) {
			c.write(spots[p.ID].Min.X, spots[p.ID].Min.Y, "#"+p.Label, bold(c.accent))
		}
	}
}
