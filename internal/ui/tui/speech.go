package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
)

// A longer message than this gets a page, unless it is about the cards on show.
const maxSpeechLines = 4

const nothingChosen = -1

func (m *model) say(speech protocol.Speech) {
	if len(wrap(speech.String(), minWidth-2)) <= maxSpeechLines || speech.Marks != nil || m.scene.Track != nil {
		m.said, m.chosen = &speech, nothingChosen
		return
	}
	m.openPage(cmp.Or(speech.Title, "Please note"), paragraphs(strings.Split(speech.Text, "\n")), m.buttonsOf(speech)...)
}

// speech is the most pressing thing that there is to say.
func (m *model) speech() protocol.Speech {
	if m.said != nil {
		return *m.said
	}
	return m.scene.Prompt
}

func (m *model) asking() bool { return m.speech().Tone == protocol.Question }

// dismiss clears a passing remark. Advice stays while the cursor moves, and a search until it is stopped.
func (m *model) dismiss() {
	if m.said != nil && m.said.Tone != protocol.Thinking && m.said.Marks[protocol.Advised] == nil && m.said.Title == "" {
		m.said = nil
	}
	m.party, m.mouse.held = nil, ""
}

// buttonsOf gives each action the key that its command always has, or else a letter of its word that is free.
func (m *model) buttonsOf(speech protocol.Speech) (buttons []button) {
	for _, action := range speech.Actions {
		taken := func(key string) bool {
			return slices.ContainsFunc(buttons, func(b button) bool { return b.key == key })
		}
		key := m.keyFor(action, speech.Tone == protocol.Question)
		for _, letter := range strings.ToLower(action.Word) + "efijkmpx" {
			if _, bound := commandKeys[string(letter)]; (key == "" || taken(key)) && !bound && !strings.ContainsRune(faceKeys, letter) {
				key = string(letter)
			}
		}
		label := action.Label
		if action.Place == "" || strings.HasPrefix(label, "To ") {
			label = strings.ToLower(label[:1]) + label[1:]
		}
		buttons = append(buttons, button{key, label, func() tea.Cmd { m.panel = nil; return m.do(action.Command) }})
	}
	return buttons
}

func (m *model) keyFor(action protocol.Action, answer bool) string {
	place, c := m.place(action.Place), action.Command
	switch {
	case m.scene.Picker != nil:
		return pickerKey(action)
	case m.digits[place.ID] != "":
		return m.digits[place.ID]
	case place.IsFoundation() || place.Kind == game.Heap:
		return place.Label[:1]
	case place.Card != card.None:
		return place.Card.Suit().String()[:1]
	case answer:
		return action.Word[:1]
	case c.Do == protocol.Dismiss:
		return "esc"
	case c.Do == protocol.Join:
		return "enter"
	case c.Do == protocol.Again:
		return "N"
	case action.Repeats == "" && c.Move == m.view.Dealer:
		return c.Move[:1]
	}
	for key, name := range commandKeys {
		if name == cmp.Or(action.Repeats, c.Do) {
			return key
		}
	}
	return ""
}

// takeAction presses the speech's button that has a key, if there is one.
func (m *model) takeAction(key string) (tea.Cmd, bool) {
	for _, b := range m.buttonsOf(m.speech()) {
		if b.key == key || m.asking() && strings.EqualFold(b.key, key) {
			return b.press(), true
		}
	}
	return nil, false
}

// answer takes a key while a question is open. Nothing is chosen at first, so a repeated key plays nothing.
func (m *model) answer(key string) tea.Cmd {
	choices := m.buttonsOf(m.speech())
	switch key {
	case "right", "down", "tab":
		m.chosen = cycle(m.chosen, 1, len(choices))
	case "left", "up", "shift+tab":
		m.chosen = cycle(max(m.chosen, 0), -1, len(choices))
	case "enter", "space":
		if m.chosen != nothingChosen {
			return choices[m.chosen].press()
		}
	case "esc", "backspace":
		m.said = nil
	}
	return nil
}

// answerAt takes a click on one of the choices. A click anywhere else withdraws the question.
func (m *model) answerAt(place string) tea.Cmd {
	for _, action := range m.speech().Actions {
		if place != "" && action.Place == place {
			return m.do(action.Command)
		}
	}
	m.said = nil
	return nil
}
