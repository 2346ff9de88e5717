package tui

import "testing"

func TestAReviewIsDrawnAndItsWhyPutsTheCardsBack(t *testing.T) {
	p := sit(t, tableOf(t, "gaps", "book", 13, 4, "TS", "3D", "8S", "KS", "2C@1", "4H", "JC", "KH", "4C"))
	p.keys("v")
	p.sees("4♣ was the mistake", "→", "←")
	p.seesNo("column")
	before := p.screen()
	p.keys("W")
	p.sees("Not like this", "esc stop")
	p.keys("esc")
	if p.screen() != before {
		t.Errorf("the screen was\n%s\nand is now\n%s", before, p.screen())
	}
	p.keys("W")
	p.wait(1)
	p.sees("4♣ has left before 5♣ could join it", "◎ is the reason")
	p.wait(20)
	p.sees("4♣ was the mistake")
}
