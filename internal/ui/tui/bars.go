package tui

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

func (m *model) drawHeader(c *canvas) {
	c.fill(lineOf(c.Bounds(), 0), pen{Bg: c.bar})
	right := m.size.X - 1
	put := func(text string, style pen) {
		c.write(right-width(text), 0, text, style)
		right -= width(text) + 2
	}
	if !m.prefs.Quiet {
		put(words.Clock(m.session.Elapsed(m.now())), normal(c.text))
		put(words.Count(m.scene.Moves, "move"), normal(c.text))
	}
	if m.scene.Aided {
		put(words.ScreenAided, normal(c.muted))
	}
	if m.session.State.Unsaved != "" {
		alarm := c.badge
		if !c.outlined {
			alarm.Bg = c.bad
		}
		put(" "+words.ScreenNotSaved+" ", alarm)
	}
	title := m.scene.Title
	if track := m.scene.Track; track != nil && track.Sheet != nil {
		title = []string{m.scene.Prompt.Title}
	} else if track != nil {
		title = []string{m.scene.Prompt.Title, track.Heading + " " + track.Label}
	}
	x := c.write(1, 0, title[0], bold(c.accent))
	c.write(x, 0, shorten("  "+strings.Join(title[1:], " · "), right-x), normal(c.muted))
}

// drawFooter works upward from the help line, so that a long message covers the status first.
func (m *model) drawFooter(c *canvas) {
	area := image.Rect(1, m.tableArea().Max.Y, m.size.X-1, m.size.Y)
	if m.picking() {
		m.drawPicker(c, lineOf(area, area.Min.Y))
	} else {
		m.drawStatus(c, lineOf(area, area.Min.Y))
	}
	speech, chosen := m.speech(), nothingChosen
	switch track := m.scene.Track; {
	case track != nil:
		speech.Title = ""       // the header has it
		if track.Sheet != nil { // but no room for a step that is spelled out
			speech.Text = words.Sentence(strings.TrimSpace(track.Heading+" "+track.Label)) + " " + speech.Text
		}
	case m.asking():
		chosen = m.chosen
	case m.said == nil && !m.scene.CanUndo && speech.Actions == nil && m.scene.Lamp == nil:
		speech.Text += " " + words.ScreenHowToMove
	}
	helpY := area.Max.Y - 1
	style, styled := map[protocol.Tone]pen{
		protocol.Aside: normal(c.muted), protocol.Thinking: normal(c.muted), protocol.Victory: bold(c.good), protocol.Refusal: bold(c.bad),
	}[speech.Tone]
	if !styled {
		style = normal(c.text)
	}
	m.drawWords(c, image.Rect(area.Min.X, area.Min.Y+1, area.Max.X, helpY), words.Paragraph(speech.String(), m.remark), style)
	c.buttons(lineOf(area, helpY), m.helpLine(), chosen)
}

func (m *model) drawStatus(c *canvas, line image.Rectangle) {
	x, y := line.Min.X, line.Min.Y
	for _, counter := range m.view.Counters {
		value := strconv.Itoa(counter.Value)
		if counter.Of > 0 {
			value += fmt.Sprintf("/%d", counter.Of)
		}
		if !m.prefs.Quiet {
			x = c.write(c.write(x, y, counter.Label+" ", normal(c.muted)), y, value, bold(c.text)) + 3
		}
	}
	m.drawLamp(c, line)
}

func (m *model) drawLamp(c *canvas, line image.Rectangle) {
	if m.scene.Lamp == nil {
		return
	}
	text, style := m.scene.Lamp.Label, bold(c.bad)
	switch m.scene.Lamp.Light {
	case finding.Looking:
		text, style = "○ "+text+"…", normal(c.muted)
	case finding.CanBeWon:
		text, style = "● "+text, bold(c.good)
	case finding.NotKnown:
		text, style = "? "+text, normal(c.muted)
	default:
		text = "× " + text
	}
	c.write(line.Max.X-width(text), line.Min.Y, text, style)
}
