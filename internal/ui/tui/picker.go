package tui

import (
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

const (
	rankKeys = "a23456789tjqk"
	suitKeys = "chsd"
)

func (m *model) picking() bool { return m.scene.Picker != nil && m.panel == nil }

// pick takes a key while a real card is asked for: a rank, and then a suit. It swallows
// the table's other keys, as a slip among so many would put the question aside.
func (m *model) pick(key string) tea.Cmd {
	rank := m.rank
	m.rank = 0
	suit, isSuit := suitOfKey(key)
	switch {
	case rankOfKey(key) != 0:
		m.rank = rankOfKey(key)
		m.said = nil
	case isSuit && rank == 0:
		m.remark = words.InputRankFirst
	case isSuit:
		// One that is not on offer is sent all the same, for the refusal says why.
		return m.do(protocol.Command{Do: protocol.Enter, Text: card.New(rank, suit).String()})
	case rank != 0 && (key == "backspace" || key == "esc"):
	case key == "backspace":
		return m.send(protocol.Erase)
	case key == "g":
		return m.otherGame()
	case key == "?":
		m.openHelp()
	default:
		cmd, _ := m.takeAction(key)
		return cmd
	}
	return nil
}

// rankOfKey is 0 for a key that is no rank. A ten may be typed as t, x or 10.
func rankOfKey(key string) card.Rank {
	letter := strings.ToLower(key)
	if slices.Contains([]string{"1", "0", "x"}, letter) {
		letter = "t"
	}
	return card.Rank(slices.Index(strings.Split(rankKeys, ""), letter) + 1)
}

func suitOfKey(key string) (suit card.Suit, isSuit bool) {
	i := slices.Index(strings.Split(suitKeys, ""), strings.ToLower(key))
	return card.Suit(max(i, 0)), i >= 0
}

// takesFilledIn takes the keys of the card that has just been filled in, which would otherwise be commands.
// A suit is taken even if it is not that card's, so that a slip neither quits nor asks for a hint.
func (m *model) takesFilledIn(key string) bool {
	filledIn := m.filledIn
	if filledIn == card.None {
		return false
	}
	if rankOfKey(key) == filledIn.Rank() && (m.rank == 0 || key == "0") {
		m.rank = filledIn.Rank()
		m.remark = words.InputSuitOfFilledIn(filledIn)
		return true
	}
	_, isSuit := suitOfKey(key)
	completesCard := isSuit && m.rank != 0
	m.filledIn, m.rank = card.None, 0
	return completesCard
}

// pickerKey is the key of an action beside the picker, where no rank's or suit's is free.
func pickerKey(action protocol.Action) string {
	if action.Command.Sure {
		return "y"
	}
	if action.Command.At > 0 {
		return string("wyzv"[(action.Command.At-1)%4])
	}
	return pickerKeys[action.Command.Do]
}

var pickerKeys = map[protocol.Verb]string{
	protocol.Enter: "-", protocol.Erase: "backspace", protocol.Dismiss: "esc",
	protocol.MidGame: "m", protocol.Insert: "i", protocol.Picture: "p", protocol.StartOver: "o", protocol.Save: "n",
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
		c.write(x, line.Min.Y, words.ScreenHowToEnterCard, normal(c.muted))
		return
	}
	var suits []button
	for i, key := range suitKeys {
		if offered := card.New(m.rank, card.Suit(i)); slices.Contains(m.scene.Picker.Cards, offered) {
			suits = append(suits, button{string(key), offered.Symbol(), func() tea.Cmd { return m.pick(string(key)) }})
		}
	}
	c.buttons(image.Rect(x, line.Min.Y, line.Max.X, line.Max.Y), suits, nothingChosen)
	if suits == nil {
		c.write(x, line.Min.Y, words.ScreenRankCannotCome(m.rank), normal(c.muted))
	}
}
