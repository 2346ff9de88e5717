package tui

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// readingTime is how long a question or a new deal must have been on show before a press can be meant for it.
const readingTime = 500 * time.Millisecond

func (m *model) asking() bool { return m.speech().Tone == protocol.Question }

func (m *model) justShown() bool { return m.now().Sub(m.shownAt) < readingTime }

// takeOffer carries out an action, unless it would answer a question that the player cannot have read.
// A place that a question lights is seen at once, so choosing it takes no reading.
func (m *model) takeOffer(action protocol.Action) tea.Cmd {
	if m.asking() && action.Place == "" && m.justShown() {
		m.remark = words.InputTooSoon
		return nil
	}
	m.panel = nil
	return m.do(action.Command)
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
	switch {
	case slices.Contains([]string{"right", "down", "tab"}, key):
		m.chosen = cycle(m.chosen, 1, len(choices))
	case slices.Contains([]string{"left", "up", "shift+tab"}, key):
		m.chosen = cycle(max(m.chosen, 0), -1, len(choices))
	case key == "esc" || key == "backspace":
		m.said = nil
	case (key == "enter" || key == "space") && m.chosen != nothingChosen:
		return choices[m.chosen].press()
	default:
		m.remark = words.InputNoAnswer
	}
	return nil
}

// answerAt takes a click on one of the choices. A click anywhere else withdraws the question, once it could be read.
func (m *model) answerAt(place string) tea.Cmd {
	for _, action := range m.speech().Actions {
		if place != "" && action.Place == place {
			return m.takeOffer(action)
		}
	}
	if m.justShown() {
		m.remark = words.InputTooSoon
	} else {
		m.said = nil
	}
	return nil
}
