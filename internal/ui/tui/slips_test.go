package tui

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
)

// pressAfter presses one key after each pause, and lets a timer fire wherever there is time for it.
func (p *player) pressAfter(key tea.Key, pauses ...int) {
	for _, pause := range append(pauses, -1) {
		if pause < 0 || time.Duration(pause)*time.Millisecond > nextRepeat {
			p.wait(1)
		}
		if p.clock = p.clock.Add(time.Duration(max(pause, 0)) * time.Millisecond); pause >= 0 {
			p.send(tea.KeyPressMsg(key))
		}
	}
}

func TestOnePressIsOneMove(t *testing.T) {
	for name, c := range map[string]struct {
		pauses []int
		turns  int
	}{
		"a double press":     {[]int{0, 80}, 1},
		"held":               {[]int{0, 500, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33}, 1},
		"held, slow to come": {[]int{0, 660, 83, 83, 83, 83, 83}, 1},
		"quick but meant":    {[]int{0, 300, 300, 300}, 4},
	} {
		p := sit(t, wheelDeal(t))
		if p.pressAfter(tea.Key{Code: 't', Text: "t"}, c.pauses...); p.scene.Moves != c.turns {
			t.Errorf("%s: %d cards were turned", name, p.scene.Moves)
		}
	}
}

func TestAnotherKeyWaitsForNothingAndKeepsItsOrder(t *testing.T) {
	p := sit(t, wheelDeal(t))
	p.keys("t")
	p.clock = p.clock.Add(300 * time.Millisecond)
	p.send(tea.KeyPressMsg{Code: 't', Text: "t"})
	p.keys("2")
	p.hasPlayed("turn", "turn", "5@spoke")
}

func TestASecondEnterInTheMenuPlaysNoCard(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("n 1")
	p.pressAfter(namedKeys["enter"], 0, 80)
	if p.panel != nil || p.scene.Moves != 0 {
		t.Error(p.screen())
	}
}

func TestADoubleClickPressesOneButton(t *testing.T) {
	p := sit(t, wheelDeal(t))
	button := func(key string) (found zone) {
		for _, z := range p.zones {
			if z.key == key {
				found = z
			}
		}
		return found
	}
	p.doubleClick(middle(button("t").area))
	p.hasPlayed("turn")

	p = sit(t, gapsDeal(t, "7H", "4C", "4D"))
	p.doubleClick(middle(button("u").area))
	p.hasPlayed("7H")
}
