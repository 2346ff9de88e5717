package tui

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/ui/local"
)

func (m *model) won() bool { return m.view.Outcome == game.Won }

func (m *model) send(verb protocol.Verb) tea.Cmd { return m.do(protocol.Command{Do: verb}) }

// attempt taps a place, or takes its card to another.
func (m *model) attempt(from, to string) tea.Cmd {
	cmd := m.do(protocol.Command{Do: protocol.Tap, From: from, To: to})
	if m.asking() {
		m.cursor = from
	}
	return cmd
}

// do carries out what the player has asked for, in place of whatever they asked for before.
func (m *model) do(c protocol.Command) tea.Cmd {
	m.said = nil
	m.thinking = m.thinking.stop()
	m.lastVerb = c.Do
	return m.apply(c)
}

func (m *model) apply(c protocol.Command) tea.Cmd {
	m.session.Preferences.Quiet = m.prefs.Quiet
	reply, _ := m.session.Do(c) // the reply words a refusal
	return m.show(reply)
}

// show draws what a command has done, and starts any search that is wanted.
func (m *model) show(reply protocol.Reply) tea.Cmd {
	before := m.view
	m.scene = m.session.Scene()
	m.view, m.board = m.scene.View, boardFor(m.scene.View)
	if reply.Opened {
		m.digits, m.panel = nil, nil
		m.shownAt = m.now()
		m.cursor = append(sources(m.view), m.view.Places[0].ID)[0]
	}
	if reply.Opened || reply.Moved {
		m.said = nil
		m.flight = nil
		m.celebration = nil
		m.mouse.held = ""
		m.rank = 0
		m.filledIn = reply.FilledIn
		m.lampSearch = m.lampSearch.stop()
		keyed, _ := m.board.keyed(m.view)
		m.digits = m.digits.renumber(keyed)
	}
	if reply.Say != nil {
		m.say(*reply.Say)
		if advised := reply.Say.Marks[protocol.Advised]; len(advised) > 0 {
			m.cursor = advised[0]
		}
	}
	if reply.WantsPicture {
		m.openPictureForm(game.Setup{})
	}
	var cmds []tea.Cmd
	if reply.Listing != nil {
		m.openListing(*reply.Listing)
	} else if reply.Method != nil {
		m.openMethod(*reply.Method)
	} else if reply.Share != nil {
		cmds = append(cmds, m.share(*reply.Share))
	}
	if move := reply.Move; move != nil {
		if m.digits[move.From] != "" && m.place(move.From).Count == 0 {
			m.cursor = move.From // on the gap that has opened, ready to fill it
		}
		cmds = append(cmds, m.fly(before, *move))
	}
	// In a lesson the cursor follows the arrow, so that Enter plays the card that is advised.
	if arrows := m.speech().Arrows; m.scene.Mode == protocol.Learning && len(arrows) > 0 {
		m.cursor = arrows[0].From
	}
	if reply.Won {
		cmds = append(cmds, m.celebrate())
	}
	if reply.Think != nil {
		cmds = append(cmds, m.think(&m.thinking, *reply.Think))
	}
	if m.scene.Think == nil {
		m.lampSearch = m.lampSearch.stop()
	} else if m.lampSearch == nil {
		cmds = append(cmds, m.think(&m.lampSearch, *m.scene.Think))
	}
	return tea.Batch(append(cmds, m.awaitNext())...)
}

// awaitNext gives a scene's timed command when it is due, unless another scene has come by then.
func (m *model) awaitNext() tea.Cmd {
	next := m.scene.Next
	if next == nil {
		return nil
	}
	return m.after(time.Duration(next.Seconds*float64(time.Second)), func() tea.Cmd {
		if m.scene.Next != next {
			return nil
		}
		return m.apply(next.Command)
	})
}

func (m *model) otherGame() tea.Cmd {
	names := games.Names()
	next := cycle(slices.Index(names, m.scene.Setup.Game), 1, len(names))
	return m.do(protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: names[next]}})
}

// paste types into a menu, reads a picture that is dropped, or offers to play a layout, a record or a link.
func (m *model) paste(text string) tea.Cmd {
	text = strings.TrimRight(text, "\r\n")
	if menu, isForm := m.panel.(*form); isForm {
		for _, digit := range shorten(strings.TrimSpace(text), 4*maxDealDigits) {
			if '0' <= digit && digit <= '9' || digit == 'm' {
				menu.press(string(digit))
			}
		}
	}
	if form, isPictureForm := m.panel.(*pictureForm); isPictureForm {
		form.name = append(form.name, []rune(shorten(text, maxFileName))...)
	}
	if m.panel != nil || m.tooSmall() {
		return nil
	} else if local.NamesFile(text) {
		return m.readPicture(text, game.Setup{})
	} else if m.picking() {
		return m.do(protocol.Command{Do: protocol.Enter, Text: text})
	}
	return m.do(protocol.Command{Do: protocol.Open, Text: text, Setup: game.Setup{Game: m.scene.Setup.Game, Rules: m.scene.Setup.Rules}})
}
