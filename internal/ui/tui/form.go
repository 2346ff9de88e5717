package tui

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// field is a line of a form: a value that the arrows change.
type field struct {
	label, value, about string
	change              func(by int) tea.Cmd
}

// pick is a field that steps through a list of values.
func pick(label string, value *string, values []string, about string) field {
	return field{label, *value, about, func(by int) tea.Cmd {
		*value = values[cycle(slices.Index(values, *value), by, len(values))]
		return nil
	}}
}

func onOff(on bool) string {
	if on {
		return words.OptionOn
	}
	return words.OptionOff
}

func toggle(label string, on *bool, about string) field {
	return field{label, onOff(*on), about, func(int) tea.Cmd { *on = !*on; return nil }}
}

// form is a panel of fields.
type form struct {
	model   *model
	title   string
	fields  func() []field // as they now stand
	rows    int            // the most fields that it can have, so that it keeps its place on the screen
	actions []button
	enter   func() tea.Cmd   // nil changes the field, as space does
	typed   func(key string) // takes the keys that the form has no use for; it may be nil
	at      int
}

func (f *form) draw(c *canvas) {
	const labelWidth, valueWidth, aboutLines = 24, 24, 2
	area, fields := c.window(f.title, f.rows+1+aboutLines, f.actions), f.fields()
	for i, entry := range fields {
		y, style := area.Min.Y+i, normal(c.text)
		value := image.Rect(area.Min.X+labelWidth, y, area.Min.X+labelWidth+valueWidth, y+1)
		if i == f.at {
			c.write(area.Min.X, y, "▸", bold(c.accent))
			style = c.badge
			c.fill(value, style)
		}
		c.write(area.Min.X+2, y, entry.label, normal(c.text))
		c.centre(value, y, entry.value, style)
		c.write(value.Min.X+1, y, "‹", style)
		c.write(value.Max.X-2, y, "›", style)
		click := func(area image.Rectangle, by int) {
			c.zones = append(c.zones, zone{area: area, press: func() tea.Cmd { f.at = i; return f.change(by) }})
		}
		click(lineOf(area, y), 0)
		click(value, 1)
		click(image.Rect(value.Min.X, y, value.Min.X+3, y+1), -1)
	}
	about, style := fields[f.at].about, normal(c.muted)
	if said := f.model.said; said != nil {
		about = said.Text
		if said.Tone == protocol.Refusal {
			style = bold(c.bad)
		}
	}
	lines := wrap(about, area.Dx())
	for i, text := range lines[:min(len(lines), aboutLines+1)] {
		c.write(area.Min.X, area.Max.Y-aboutLines+i, text, style)
	}
}

// change abandons anything that was begun with the old values.
func (f *form) change(by int) tea.Cmd {
	if by == 0 {
		return nil
	}
	f.model.said, f.model.thinking = nil, f.model.thinking.stop()
	return f.fields()[f.at].change(by)
}

func (f *form) press(key string) tea.Cmd {
	f.model.dismiss()
	switch count := len(f.fields()); {
	case key == "up" || key == "shift+tab":
		f.at = cycle(f.at, -1, count)
	case key == "down" || key == "tab":
		f.at = cycle(f.at, 1, count)
	case key == "left":
		return f.change(-1)
	case key == "enter" && f.enter != nil:
		return f.enter()
	case key == "right" || key == "space" || key == "enter":
		return f.change(1)
	case f.typed != nil:
		f.typed(key)
	}
	return nil
}
