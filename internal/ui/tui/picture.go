package tui

import (
	"context"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/ui/local"
	"github.com/patience/patience/internal/words"
)

// maxFileName is longer than any system allows.
const maxFileName = 4096

// pictureForm asks for the name of a picture's file.
type pictureForm struct {
	model *model
	asked game.Setup // the rules of a new game, or nothing if the picture may continue the one on the table
	name  []rune
}

func (m *model) openPictureForm(asked game.Setup) { m.setPanel(&pictureForm{model: m, asked: asked}) }

func (f *pictureForm) draw(c *canvas) {
	const aboutLines = 4
	actions := []button{f.model.keyButton("enter", words.ButtonReadIt), f.model.keyButton("esc", words.ButtonCancel)}
	area := c.window(words.CheckFileHeading, 2+aboutLines, actions)
	shown := f.name[max(len(f.name)-area.Dx(), 0):]
	for width(words.Printable(string(shown))) >= area.Dx() {
		shown = shown[1:]
	}
	c.fill(lineOf(area, area.Min.Y), c.badge)
	c.write(area.Min.X, area.Min.Y, words.Printable(string(shown))+"_", c.badge)

	about, style := words.CheckFileAbout, normal(c.muted)
	if said := f.model.said; said != nil {
		about = said.Text
		if said.Tone == protocol.Refusal {
			style = bold(c.bad)
		}
	}
	lines := wrap(about, area.Dx())
	for i, text := range lines[:min(len(lines), aboutLines)] {
		c.write(area.Min.X, area.Min.Y+2+i, text, style)
	}
}

func (f *pictureForm) press(key string) tea.Cmd {
	f.model.said = nil
	f.model.thinking = f.model.thinking.stop()
	switch {
	case key == "enter":
		return f.model.readPicture(string(f.name), f.asked)
	case key == "backspace":
		f.name = f.name[:max(len(f.name)-1, 0)]
	case key == "ctrl+u":
		f.name = nil
	case key == "space":
		f.name = append(f.name, ' ')
	case utf8.RuneCountInString(key) == 1:
		f.name = append(f.name, []rune(key)...)
	}
	return nil
}

// readPicture reads a file in the background. Like a search, it is dropped if the player does something else meanwhile.
func (m *model) readPicture(name string, asked game.Setup) tea.Cmd {
	m.said = &protocol.Speech{Text: words.CheckReading, Tone: protocol.Thinking}
	return m.startJob(&m.thinking, protocol.Picture, func(context.Context) (protocol.Command, error) {
		return local.ReadPicture(name, asked)
	})
}

// typingName reports whether letters are for the name of a file.
func (m *model) typingName() bool {
	_, open := m.panel.(*pictureForm)
	return open
}
