package tui

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/play"
)

type tone int

const (
	neutral tone = iota
	aside
	pleasing
	alarming
)

// note is a message that lasts until the player next acts.
type note struct {
	text     string
	tone     tone
	inTheWay []string
}

// A longer message than this would hide the cards, so it gets a page.
const maxNoteLines = 3

func (m *model) say(t tone, text string) {
	if len(wrap(text, minWidth-2)) > maxNoteLines {
		m.openPage("Please note", paragraphs(strings.Split(text, "\n")))
		return
	}
	m.note = note{text: text, tone: t}
}

// message is the most pressing thing that there is to say.
func (m *model) message() (string, tone) {
	ending := m.sitting.Ending(!m.prefs.Quiet)
	switch {
	case m.question != nil:
		return m.question.text, neutral
	case m.note.text != "":
		return m.note.text, m.note.tone
	case m.show != nil:
		return m.show.text(), neutral
	case m.thinking != nil:
		return m.thinking.doing + " Esc stops.", aside
	case m.hint != nil:
		return m.hint.text, neutral
	case m.won():
		return ending, pleasing
	case ending != "":
		return ending, neutral
	case m.lamp.answer.Text != "":
		return m.lamp.answer.Text, aside
	case !m.sitting.Table().CanUndo():
		return m.sitting.Table().Game().About().Summary + " Click a card, press a number, or use the arrows and Enter.", aside
	}
	return "", neutral
}

func (m *model) drawHeader(c *canvas) {
	c.fill(lineOf(c.Bounds(), 0), pen{Bg: c.bar})
	right := m.size.X - 1
	put := func(text string, style pen) {
		c.write(right-width(text), 0, text, style)
		right -= width(text) + 2
	}
	if !m.prefs.Quiet {
		put(play.Clock(m.sitting.Elapsed()), normal(c.text))
		put(play.Count(m.sitting.Table().MoveCount(), "move"), normal(c.text))
	}
	if m.sitting.Table().Aided() {
		put("aided", normal(c.muted))
	}
	if m.sitting.Unsaved() {
		alarm := c.badge
		if !c.outlined {
			alarm.Bg = c.bad
		}
		put(" NOT SAVED ", alarm)
	}
	title := m.sitting.Title()
	x := c.write(1, 0, title[0], bold(c.accent))
	c.write(x, 0, shorten("  "+strings.Join(title[1:], " · "), right-x), normal(c.muted))
}

// drawFooter works upward from the help line, so that a long message covers the status first.
func (m *model) drawFooter(c *canvas) {
	area := image.Rect(1, m.tableArea().Max.Y, m.size.X-1, m.size.Y)
	m.drawStatus(c, lineOf(area, area.Min.Y))
	text, mood := m.message()
	lines := wrap(text, area.Dx())
	if m.question != nil {
		lines = append(lines, "")
	}
	helpY := area.Max.Y - 1
	top := min(area.Min.Y+1, helpY-len(lines))
	c.fill(image.Rect(0, top, m.size.X, m.size.Y), pen{Bg: c.bar})
	style := [...]pen{neutral: normal(c.text), aside: normal(c.muted), pleasing: bold(c.good), alarming: bold(c.bad)}[mood]
	for i, line := range lines {
		c.write(area.Min.X, top+i, line, style)
	}
	if q := m.question; q != nil {
		var row []button
		for _, choice := range q.choices {
			row = append(row, choice.button)
		}
		c.buttons(lineOf(area, top+len(lines)-1), row, q.chosen)
	}
	c.buttons(lineOf(area, helpY), m.helpLine(), nothingChosen)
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
	text, style := string(m.lamp.answer.Light), bold(c.bad)
	switch m.lamp.answer.Light {
	case "":
		if m.lamp.looking == nil {
			return
		}
		text, style = "○ "+m.lamp.looking.doing, normal(c.muted)
	case analysis.CanBeWon:
		text, style = "● "+text, bold(c.good)
	case analysis.NotKnown:
		text, style = "? "+text, normal(c.muted)
	default:
		text = "× " + text
	}
	c.write(line.Max.X-width(text), y, text, style)
}
