package tui

import (
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/play/protocol"
)

const (
	rankKeys = "a23456789tjqk"
	suitKeys = "chsd"
)

func (m *model) picking() bool { return m.scene.Picker != nil && m.panel == nil }

// pick takes a key while a real card is asked for: a rank, and then a suit. It swallows
// the table's other keys, as a slip among so many would put the question aside.
func (m *model) pick(key string) tea.Cmd {
	rank, letter := m.rank, strings.ToLower(key)
	if slices.Contains([]string{"1", "0", "x"}, letter) {
		letter = "t" // so "10" is a ten too
	}
	m.rank = 0
	switch isLetter := len(letter) == 1; {
	case isLetter && strings.Contains(rankKeys, letter):
		m.rank, m.said = card.Rank(strings.Index(rankKeys, letter)+1), nil
	case isLetter && strings.Contains(suitKeys, letter) && rank != 0:
		// One that is not on offer is sent all the same, for the refusal says why.
		return m.do(protocol.Command{Do: protocol.Enter, Text: card.New(rank, card.Suit(strings.Index(suitKeys, letter))).String()})
	case rank != 0 && (key == "backspace" || key == "esc"):
	case key == "backspace":
		return m.send(protocol.Erase)
	case key == "?":
		m.openHelp()
	default:
		cmd, _ := m.takeAction(key)
		return cmd
	}
	return nil
}

// pickerKey is the key of an action beside the picker, where no rank's or suit's is free.
func pickerKey(action protocol.Action) string {
	if action.Command.At > 0 {
		return string("wyzv"[(action.Command.At-1)%4])
	}
	return map[protocol.Verb]string{protocol.Enter: "-", protocol.MidGame: "m", protocol.Erase: "backspace", protocol.Dismiss: "esc"}[action.Command.Do]
}

// drawPicker offers the ranks that can come, and then the suits of the one that is chosen.
func (m *model) drawPicker(c *canvas, line image.Rectangle) {
	x := line.Min.X
	offer := func(text, key string, style pen) {
		area := image.Rect(x, line.Min.Y, x+width(text), line.Max.Y)
		x = c.write(x, line.Min.Y, text, style)
		c.zones = append(c.zones, zone{area: area, press: func() tea.Cmd { return m.pick(key) }})
	}
	for i, key := range rankKeys {
		switch rank := card.Rank(i + 1); {
		case rank == m.rank:
			offer("["+rank.Symbol()+"]", string(key), c.badge)
		case slices.ContainsFunc(m.scene.Picker.Cards, func(offered card.Card) bool { return offered.Rank() == rank }):
			offer(" "+rank.Symbol()+" ", string(key), bold(c.accent))
		default:
			x += width(rank.Symbol()) + 2
		}
	}
	x += buttonGap
	if m.rank == 0 {
		c.write(x, line.Min.Y, "Press a rank, then c, h, s or d.", normal(c.muted))
		return
	}
	var suits []button
	for i, key := range suitKeys {
		if offered := card.New(m.rank, card.Suit(i)); slices.Contains(m.scene.Picker.Cards, offered) {
			suits = append(suits, button{string(key), offered.Symbol(), func() tea.Cmd { return m.pick(string(key)) }})
		}
	}
	if c.buttons(image.Rect(x, line.Min.Y, line.Max.X, line.Max.Y), suits, nothingChosen); suits == nil {
		c.write(x, line.Min.Y, "No "+m.rank.String()+" can come here.", normal(c.muted))
	}
}
