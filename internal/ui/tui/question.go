package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
)

// question waits for the player to choose. Nothing is chosen at first, so a repeated key plays nothing.
type question struct {
	text    string
	choices []choice
	chosen  int
}

// choice is an answer, which may also be given by clicking a place.
type choice struct {
	button
	place string
}

const nothingChosen = -1

func (m *model) ask(text string, choices []choice) {
	for i, c := range choices {
		choices[i].press = func() tea.Cmd {
			m.question = nil
			return c.press()
		}
	}
	m.question = &question{text, choices, nothingChosen}
}

func (m *model) confirm(text string, yes func() tea.Cmd) {
	m.ask(text, []choice{{button: button{"y", "yes", yes}}, {button: button{"n", "no", func() tea.Cmd { return nil }}}})
}

// askWhich offers the several moves that a tap could mean. Each is named by its
// other end, and keyed by that place's digit or else by a letter of its name.
func (m *model) askWhich(tapped string, moves []game.Move) {
	text := "Where does " + m.place(tapped).Card.Symbol() + " go?"
	var choices []choice
	for _, move := range moves {
		other := m.place(move.To)
		label, letter := other.Name, other.ID[:1]
		if move.From != tapped {
			text, other = "Which card goes to "+other.Name+"?", m.place(move.From)
			label, letter = other.Card.Symbol(), other.Card.Suit().String()[:1]
		}
		key := cmp.Or(m.digits[other.ID], letter)
		if slices.ContainsFunc(choices, func(c choice) bool { return c.key == key }) {
			key = "·"
		}
		choices = append(choices, choice{button{key, label, func() tea.Cmd { return m.offer(move.Move) }}, other.ID})
	}
	m.cursor = tapped
	m.ask(text, choices)
}

func (m *model) answer(key string) tea.Cmd {
	q := m.question
	switch key {
	case "right", "down", "tab":
		q.chosen = cycle(q.chosen, 1, len(q.choices))
	case "left", "up", "shift+tab":
		q.chosen = cycle(max(q.chosen, 0), -1, len(q.choices))
	case "enter", "space":
		if q.chosen != nothingChosen {
			return q.choices[q.chosen].press()
		}
	case "esc", "backspace", "u":
		m.question = nil
	}
	if i := slices.IndexFunc(q.choices, func(c choice) bool { return strings.EqualFold(c.key, key) }); i >= 0 {
		return q.choices[i].press()
	}
	return nil
}

// answerAt takes a click on one of the choices. A click anywhere else withdraws the question.
func (m *model) answerAt(place string) tea.Cmd {
	for _, c := range m.question.choices {
		if place != "" && c.place == place {
			return c.press()
		}
	}
	m.question = nil
	return nil
}
