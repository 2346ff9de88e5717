package tui

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

var arrows = map[string]image.Point{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}

// press gives a key to whatever is in front.
func (m *model) press(key string) tea.Cmd {
	switch {
	case m.takesFilledIn(key):
		return nil
	case key == "ctrl+c", key == "q" && m.panel == nil && !m.picking():
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case key == "ctrl+l":
		return tea.ClearScreen
	case m.tooSmall():
		return nil
	case m.panel != nil && (key == "esc" || key == "q" && !m.typingName()):
		m.setPanel(nil)
		return nil
	case m.panel != nil:
		return m.panel.press(key)
	case pageKeys[key] != 0:
		m.reading.page += pageKeys[key]
		return nil
	case m.picking():
		return m.pick(key)
	}
	if cmd, taken := m.takeAction(key); taken {
		return cmd
	}
	switch {
	case m.asking():
		return m.answer(key)
	case m.scene.Track != nil:
		return m.steerTimeline(key)
	}
	m.dismiss()
	return m.command(key)
}

// commandKeys are the keys that stand for one command each.
var commandKeys = map[string]protocol.Verb{
	"u": protocol.Undo, "y": protocol.Redo, "R": protocol.Restart, "a": protocol.ReadOut, "C": protocol.Correct, "m": protocol.Method,
	"h": protocol.Hint, "k": protocol.Key, "v": protocol.Review, "b": protocol.TakeBack, "w": protocol.Watch, "S": protocol.Solve, "P": protocol.Picture,
}

// faceKeys are the other letters that have a use, which no action may take.
const faceKeys = "cglnopqrstz0123456789@"

func (m *model) toggle(aid string) tea.Cmd {
	return m.apply(protocol.Command{Do: protocol.Toggle, Name: aid})
}

func (m *model) command(key string) tea.Cmd {
	if direction, isArrow := arrows[key]; isArrow {
		m.cursor = m.spots().towards(m.view, m.cursor, direction)
		return nil
	}
	if id := m.digits.place(key); id != "" {
		return m.attempt(id, "")
	}
	if name, bound := commandKeys[key]; bound {
		if m.thinking != nil && m.thinking.command == name {
			return nil // starting again would only delay it
		}
		return m.send(name)
	}
	switch key {
	case "enter", "space":
		if m.lastVerb == protocol.Deal && m.justShown() {
			m.remark = words.InputUnseenDeal
			return nil
		}
		return m.attempt(m.cursor, "")
	case "tab":
		m.nextPlayable(1)
	case "shift+tab":
		m.nextPlayable(-1)
	case m.view.DealMove[:1]:
		return m.do(protocol.Command{Do: protocol.Play, Move: m.view.DealMove})
	case "backspace":
		return m.send(protocol.Undo)
	case "U", "ctrl+r":
		return m.send(protocol.Redo)
	case "n":
		m.openMenu()
	case "g":
		return m.otherGame()
	case "l":
		return m.toggle(protocol.LampAid)
	case "c":
		m.say(protocol.Speech{Text: words.ScreenRecordCopied})
		return tea.SetClipboard(m.session.Shared().String())
	case "z":
		m.prefs.Quiet = !m.prefs.Quiet
		return m.apply(protocol.Command{Do: protocol.Dismiss})
	case "D":
		return m.do(protocol.Command{Do: protocol.Deal, Setup: game.Setup{Game: m.scene.Setup.Game}, Name: protocol.DailyDeal})
	case "p":
		return m.send(protocol.Browse)
	case "s":
		m.openStatistics()
	case "o":
		m.openOptions()
	case "?", "f1":
		m.openHelp()
	case "esc":
		return m.send(protocol.Dismiss)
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

// helpLine offers the speech's actions, and then the keys that matter most as things stand.
func (m *model) helpLine() []button {
	b, line := m.keyButton, m.buttonsOf(m.speech())
	more := []button{b("u", words.ButtonUndo), b("y", words.ButtonRedo), b("h", words.ButtonHint), b("l", words.ButtonLamp), b("n", words.ButtonNew), b("p", words.ButtonPuzzles), b("o", words.ButtonOptions)}
	switch dealMove := m.view.DealMove; {
	case m.panel != nil:
		return nil
	case m.picking():
		return append(line, b("?", words.ButtonHelp), b("ctrl+c", words.ButtonQuit))
	case m.asking():
		return append(line, b("esc", words.ButtonCancel))
	case m.scene.Next != nil:
		return line
	case m.scene.Track != nil:
		line = append(line, m.timelineButtons()...)
		for len(line) > 1 && lineWidth(line) > m.size.X-2 { // the last is the way out, which always shows
			line = slices.Delete(line, len(line)-2, len(line)-1)
		}
		return line
	case m.won():
		more = []button{b("n", words.ButtonNewGame), b("g", words.ButtonOtherGame), b("s", words.ButtonStatistics)}
	case m.view.Stuck:
		more = []button{b("b", words.ButtonTakeMeBack), b("n", words.ButtonNewGame)}
	case slices.ContainsFunc(m.view.Moves, func(move game.Move) bool { return move.Move == dealMove }):
		more = append([]button{b(dealMove[:1], dealMove)}, more...)
	}
	if hint := slices.IndexFunc(more, func(b button) bool { return b.key == "h" }); hint >= 0 && m.view.Shape == game.Grid {
		more = slices.Insert(more, hint+1, b("k", words.ButtonKey))
	}
	if m.scene.Setup.Real && !m.won() {
		more = slices.Insert(more, 2, b("C", words.ButtonCorrect))
	}
	last := []button{b("?", words.ButtonHelp), b("q", words.ButtonQuit)}
	for _, next := range more {
		offered := slices.ContainsFunc(line, func(other button) bool { return other.key == next.key })
		if !offered && lineWidth(slices.Concat(line, []button{next}, last)) <= m.size.X-2 {
			line = append(line, next)
		}
	}
	return append(line, last...)
}

func lineWidth(line []button) int {
	total := -buttonGap
	for _, b := range line {
		total += b.width() + buttonGap
	}
	return total
}
