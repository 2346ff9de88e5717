package tui

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
)

// pressAfter presses one key after each pause, in milliseconds, and lets a timer fire wherever there is time for it.
func (p *player) pressAfter(key tea.Key, pauses ...int) {
	for _, milliseconds := range pauses {
		pause := time.Duration(milliseconds) * time.Millisecond
		if pause > maxRepeatInterval {
			p.wait(1)
		}
		p.clock = p.clock.Add(pause)
		p.send(tea.KeyPressMsg(key))
	}
	p.wait(1)
}

func letter(r rune) tea.Key { return tea.Key{Code: r, Text: string(r)} }

func TestEveryPressCountsAndAHeldKeyActsOnce(t *testing.T) {
	for name, c := range map[string]struct {
		pauses []int
		turns  int
	}{
		"typed ahead":        {[]int{0, 0, 0}, 3},
		"a double press":     {[]int{0, 80}, 2},
		"very quick":         {[]int{0, 150, 150, 150}, 4},
		"quick":              {[]int{0, 300, 220, 300}, 4},
		"held":               {[]int{0, 500, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33}, 1},
		"held, soon to come": {[]int{0, 225, 30, 30, 30, 30}, 1},
		"held, slow to come": {[]int{0, 660, 83, 83, 83, 83, 83}, 1},
		"held, then pressed": {[]int{0, 500, 33, 33, 300}, 2},
	} {
		p := sit(t, wheelDeal(t))
		p.pressAfter(letter('t'), c.pauses...)
		if p.scene.Moves != c.turns {
			t.Errorf("%s: %d cards were turned, want %d", name, p.scene.Moves, c.turns)
		}
	}
}

func TestAnotherKeyWaitsForNothingAndKeepsItsOrder(t *testing.T) {
	p := sit(t, wheelDeal(t))
	p.keys("t")
	p.clock = p.clock.Add(300 * time.Millisecond)
	p.send(tea.KeyPressMsg(letter('t')))
	p.keys("2")
	p.hasPlayed("turn", "turn", "5@spoke")
}

func TestAQuestionIsNotAnsweredBeforeItCouldBeRead(t *testing.T) {
	p := sit(t, wheelDeal(t, "turn"))
	p.keys("u")
	p.pressAfter(letter('y'), 100)
	p.sees("Undo it?", "was not taken")
	p.hasPlayed("turn")
	p.pressAfter(letter('y'), 800)
	p.hasPlayed()
}

func TestASecondEnterInTheMenuPlaysNoCardUnseen(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("n 1")
	p.pressAfter(namedKeys["enter"], 0, 80)
	p.sees("was not taken")
	if p.panel != nil || p.scene.Moves != 0 {
		t.Error(p.screen())
	}
}

func TestALongDoubleClickIsIgnoredInPlainSight(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.doubleClick(p.at("r2c8"))
	p.hasPlayed("4C")
	p.sees("double click")
	if p.looks()["r2c8"].mark == unmarked {
		t.Errorf("the place is not marked:\n%s", p.screen())
	}
	p.click(p.at("r2c8"))
	p.hasPlayed("4C", "4D")
}

func TestAButtonCountsEveryClick(t *testing.T) {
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
	p.hasPlayed("turn", "turn")

	p = sit(t, gapsDeal(t, "7H", "4C", "4D"))
	p.doubleClick(middle(button("u").area))
	p.hasPlayed("7H")
}

// typeCards types each as its two keys, and a gap as one.
func (p *player) typeCards(cards string) {
	keys := strings.ToLower(strings.NewReplacer("--", "-", " ", "").Replace(cards))
	p.keys(strings.Join(strings.Split(keys, ""), " "))
}

const (
	realCardsKeys = "n down left left left enter"
	firstRows     = "6H -- QS 2D 4S TH 2H QD 3C -- 8S 8D JH KS 2S 3S 4D 9C JD 3D 4C 8H KD JC 6D KH "
	lastRows      = "TC 4H -- KC 5S 6C 6S 9D JS 8C 7S 2C -- QH QC 5C 7C 7D TS 9S 5D TD 5H 7H 9H 3H"
)

func TestTheCardThatIsFilledInMayBeTypedAnyway(t *testing.T) {
	endingInQueen := strings.NewReplacer("QS", "3H", "3H", "QS").Replace(firstRows + lastRows)
	for _, cards := range []string{firstRows + lastRows, endingInQueen} {
		p := sit(t, gapsDeal(t))
		p.keys(realCardsKeys)
		p.typeCards(cards)
		p.sees("could only be")
		if p.quit || p.scene.Aided || p.scene.Moves != 0 || p.thinking != nil {
			t.Errorf("the last card's keys were taken as commands:\n%s", p.screen())
		}
		p.keys("q")
		if !p.quit {
			t.Error("q no longer quits")
		}
	}
}

func TestAHalfEnteredLayoutOutlastsTheOtherGameAndQuitting(t *testing.T) {
	dir := t.TempDir()
	p := sitIn(t, dir, gapsDeal(t, "7H"))
	p.keys(realCardsKeys)
	p.typeCards(firstRows)
	p.keys("g")
	p.sees("The Cartwheel")
	p.keys("g")
	p.sees("Which card is at row 3, column 1?")
	p.keys("ctrl+c")

	p = sitIn(t, dir, nil)
	p.sees("Which card is at row 3, column 1?")
}
