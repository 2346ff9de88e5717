package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestARealCardTakesTwoKeysOrTwoClicks(t *testing.T) {
	p := sit(t, wheelDeal(t))
	p.keys("n down left left enter")
	p.sees("real cards", "Which card is at rim place 1?")
	p.keys("q h k s 6 s 1 0 d backspace q h q h")
	p.sees("Q♥ is already at rim place 1 and at rim place 4.")
	p.keys("backspace")
	p.send(tea.PasteMsg{Content: "JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H\n"})
	p.keys("t 9")
	p.sees("Which card did you turn?", "h 9♥")
	p.keys("h t 9")
	p.sees("s 9♠")
	p.seesNo("h 9♥")
	p.clickText("s 9♠")
	p.keys("C 9 s 8 s")
	p.sees("Corrected: 8♠, not 9♠")
	p.hasPlayed("turn=9H", "turn=8S")
	if p.quit || !strings.Contains(p.saved().String(), "start QH KS 6S JS 2C") {
		t.Errorf("the record is\n%v", p.saved())
	}
}

func TestTheMenuDealsPySolNumbersAndJoinsAfterARedeal(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("n down left left 3 2 0 0 0 enter")
	p.sees("PySolFC game 32000 · Montana rules")
	p.keys("n")
	p.clickText("Redeals left")
	p.keys("up up up up up up up up down down down down down down down down left enter")
	p.send(tea.PasteMsg{Content: p.saved().String()[strings.Index(p.saved().String(), "start"):strings.Index(p.saved().String(), "started")]})
	p.sees("real cards", "Redeals left 1/2")
}

func TestAStepForRealCardsIsShownWhole(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.send(tea.PasteMsg{Content: "4D 4H 5S 3H 4C\n3D 5D 3C 2D --\n2C 5C 5H 3S 2H\n4S -- 2S -- --"})
	p.keys("y S")
	p.sees("Cannot be won without a redeal", p.scene.Track.Heading+" "+p.scene.Track.Label)
}
