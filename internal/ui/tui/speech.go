package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// A longer message than this gets a page, unless it is about the cards on show.
const maxSpeechLines = 4

const nothingChosen = -1

func (m *model) say(speech protocol.Speech) {
	if len(wrap(speech.String(), minWidth-2)) <= maxSpeechLines || speech.Marks != nil || m.scene.Track != nil {
		m.said, m.chosen = &speech, nothingChosen
		if m.asking() {
			m.shownAt = m.now()
		}
		return
	}
	m.openPage(cmp.Or(speech.Title, words.PanelNoteTitle), paragraphs(strings.Split(speech.Text, "\n")), m.buttonsOf(speech)...)
}

// speech is the most pressing thing that there is to say.
func (m *model) speech() protocol.Speech {
	if m.said != nil {
		return m.said.Captioned()
	}
	return m.scene.Prompt.Captioned()
}

// dismiss clears a passing remark. Advice stays while the cursor moves, and a search until it is stopped.
func (m *model) dismiss() {
	if m.said != nil && m.said.Tone != protocol.Thinking && m.said.Marks[protocol.Advised] == nil && m.said.Title == "" {
		m.said = nil
	}
	m.celebration, m.mouse.held = nil, ""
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
		place := m.place(action.Place)
		beginsWithCard := place.Card != card.None && !place.IsFoundation()
		if !beginsWithCard {
			label = words.Uncapital(label)
		}
		buttons = append(buttons, button{key, label, func() tea.Cmd { return m.takeOffer(action) }})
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
	case c.Do == protocol.Why:
		return "W"
	case answer:
		return action.Word[:1]
	case c.Do == protocol.Dismiss:
		return "esc"
	case c.Do == protocol.Join:
		return "enter"
	case c.Do == protocol.Again:
		return "N"
	case action.Repeats == "" && c.Move == m.view.DealMove:
		return c.Move[:1]
	}
	for key, name := range commandKeys {
		if name == cmp.Or(action.Repeats, c.Do) {
			return key
		}
	}
	return ""
}
