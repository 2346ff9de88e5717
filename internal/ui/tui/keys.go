package tui

import (
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

var arrows = map[string]image.Point{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}

// press gives a key to whatever is in front.
func (m *model) press(key string) tea.Cmd {
	switch {
	case key == "ctrl+c", key == "q" && m.panel == nil:
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case key == "ctrl+l":
		return tea.ClearScreen
	case m.tooSmall():
		return nil
	case m.panel != nil && (key == "esc" || key == "q"):
		m.setPanel(nil)
		return nil
	case m.panel != nil:
		return m.panel.press(key)
	case m.show != nil:
		return m.steerShow(key)
	case m.question != nil:
		return m.answer(key)
	}
	m.dismiss()
	return m.command(key)
}

func (m *model) command(key string) tea.Cmd {
	if direction, isArrow := arrows[key]; isArrow {
		m.cursor = m.spots().towards(m.view, m.cursor, direction)
		return nil
	}
	if id := m.digits.place(key); id != "" {
		return m.attempt(id, "")
	}
	switch key {
	case "enter", "space":
		return m.attempt(m.cursor, "")
	case "tab":
		m.nextPlayable(1)
	case "shift+tab":
		m.nextPlayable(-1)
	case m.board.dealMove()[:1]:
		return m.offer(m.board.dealMove())
	case "u", "backspace":
		return m.step(m.sitting.Undo())
	case "y", "U", "ctrl+r":
		return m.step(m.sitting.Redo())
	case "R":
		return m.step(m.sitting.Restart())
	case "n":
		m.openMenu()
	case "g":
		return m.otherGame()
	case "h":
		return m.askHint()
	case "l":
		return m.toggleLamp()
	case "v":
		return m.askReview(m.openReview)
	case "b":
		return m.askReview(m.takeBack)
	case "w":
		return m.askReview(m.watch)
	case "a":
		m.say(neutral, strings.Join(m.view.Readout, " "))
	case "c":
		m.say(neutral, "The game's record has been sent to the clipboard, if this terminal allows that.")
		return tea.SetClipboard(m.sitting.Shared())
	case "z":
		m.prefs.Quiet = !m.prefs.Quiet
	case "s":
		return start(m, &m.thinking, "Counting your games…", m.sitting.Statistics(), m.openStatistics)
	case "o":
		m.openOptions()
	case "?", "f1":
		m.openHelp()
	case "esc":
		m.hint, m.thinking = nil, m.thinking.stop()
	}
	return nil
}

// nextPlayable moves the cursor on, or back, to a card that can move.
func (m *model) nextPlayable(by int) {
	playable, places := sources(m.view), m.view.Places
	at := slices.Index(places, m.place(m.cursor))
	for range places {
		if at = cycle(at, by, len(places)); slices.Contains(playable, places[at].ID) {
			m.cursor = places[at].ID
			return
		}
	}
}

func cycle(at, by, count int) int { return ((at+by)%count + count) % count }

// keyButton is a button that presses its own key.
func (m *model) keyButton(key, label string) button {
	return button{key, label, func() tea.Cmd { return m.press(key) }}
}

// helpLine offers the keys that matter most as things stand.
func (m *model) helpLine() []button {
	b := m.keyButton
	deal := b(m.board.dealMove()[:1], m.board.dealMove())
	undo, another, help, quit := b("u", "undo"), b("n", "new"), b("?", "help"), b("q", "quit")
	switch {
	case m.panel != nil:
		return nil
	case m.show != nil:
		return []button{
			b("space", m.show.toggleLabel()), {"←", "back", b("left", "").press}, {"→", "on", b("right", "").press},
			b("enter", "play from here"), b("esc", "return to my game"),
		}
	case m.question != nil:
		return []button{b("esc", "cancel")}
	case m.won():
		return []button{b("n", "new game"), b("g", "other game"), b("s", "statistics"), undo, help, quit}
	case m.view.Stuck && len(m.view.Moves) == 0:
		return []button{undo, b("v", "review"), b("b", "take me back"), b("R", "restart"), b("n", "new game"), help, quit}
	case m.view.Stuck:
		return []button{deal, undo, b("v", "review"), b("b", "take me back"), b("n", "new game"), help, quit}
	}
	line := []button{undo, b("y", "redo"), b("h", "hint"), b("l", "lamp"), another, b("o", "options"), help, quit}
	if m.hint != nil {
		line[2].label = "play it"
	}
	if slices.Contains(m.sitting.Table().Position().Legal(), m.board.dealMove()) {
		return append([]button{deal}, line...)
	}
	return line
}
