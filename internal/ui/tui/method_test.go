package tui

import "testing"

func TestTheMethodIsShownAndLeadsToItsPuzzles(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("m")
	p.sees("The method for Gaps", "model players", "1. Never move a 2")
	p.keys("pgdown")
	p.sees("next place", "dying gap")
	p.keys("c")
	p.sees("Method, 1 of 8")
}

func TestTurningTheLampOffEndsItsSearch(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.slow = true
	p.keys("l")
	cancelled := false
	p.lampSearch.cancel = func() { cancelled = true }
	p.keys("l")
	if !cancelled || p.lampSearch != nil {
		t.Error("the lamp is still looking")
	}
}
