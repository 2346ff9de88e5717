package tui

import (
	"testing"
	"time"

	"github.com/patience/patience/search"
)

func TestMenuChoosesRulesRanksAndNumber(t *testing.T) {
	p := sit(t, gapsDeal(t, "7H"))
	p.keys("n enter")
	p.keys("n 4 2 9 backspace down down right down down down space down down left enter")
	if got := p.saved(); got.Deal != 42 || got.Rules != "aisleriot" || got.Ranks != 12 {
		t.Errorf("the deal is %+v", got.Setup)
	}
	p.keys("n down down down down space enter n enter")
	if got := p.saved(); got.Deal == 42 || got.Rules != "book+redeals=2+any-time+locked-twos" || got.Ranks != 12 {
		t.Errorf("the menu did not open on the rules in hand: %+v", got.Setup)
	}
	p.keys("s")
	p.sees("Gaps, book rules", "Played 1")
}

func TestMenuRefusesABadNumberAndKeepsTheGame(t *testing.T) {
	p := sit(t, gapsDeal(t, "7H"))
	p.keys("n 4 2 9 4 9 6 7 2 9 6 enter")
	p.sees("New game", "Deal numbers run from 1 to 4294967295")
	p.keys("esc")
	p.hasPlayed("7H")
}

func TestMenuByMouse(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.clickText("n new")
	p.clickText("random  ")
	p.clickText("Gaps  ")
	p.clickText("enter deal")
	if got := p.saved(); got.Game != "cartwheel" || got.Verdict != search.Winnable {
		t.Errorf("the game is %v", got)
	}
}

func TestMenuDealsTheDaily(t *testing.T) {
	p := sit(t, gapsDeal(t))
	year := time.Now().Format("2006")
	p.keys("n down left left left left left enter")
	p.sees("daily deal of " + year[:2])
}

func TestClosingTheMenuAbandonsTheSearch(t *testing.T) {
	p := sit(t, gapsDeal(t, "7H"))
	p.slow = true
	p.keys("n down right enter")
	p.sees("Looking for a deal")
	found := p.jobs[0]()
	p.keys("esc")
	p.send(found)
	p.hasPlayed("7H")
}

func TestEachGameKeepsItsGameInHand(t *testing.T) {
	p := sit(t, gapsDeal(t, "7H"))
	p.keys("g t g")
	p.hasPlayed("7H")
	p.keys("g")
	p.hasPlayed("turn")
}

func TestHelpScrollsAndHoldsTheRules(t *testing.T) {
	p := sit(t, wheelDeal(t))
	p.keys("? end")
	p.sees("the card in the way")
	p.keys("r")
	p.sees("How to play The Cartwheel", "The Hub is built down")
	p.keys("q")
	if p.quit || p.panel != nil {
		t.Error("q should close the page, and no more")
	}
}

func TestTheMenuShowsWhatARuleSetHasAndLeavesNoHouseRuleOver(t *testing.T) {
	p := sit(t, tableOf(t, "gaps", "book+redeals=5", 13, 1))
	p.keys("n down down")
	p.sees("redeals ‹ 5 ›")
	p.keys("right right right")
	p.sees("Montana", "redeals ‹ 2 ›", "redeal at any time ‹ on ›", "scattered gaps ‹ off ›")
	p.keys("left left enter")
	if got := p.saved().Rules; got != "one-deal" {
		t.Errorf("the rules are %s", got)
	}
}

func TestMenuDoesNotKeepAPuzzlesRules(t *testing.T) {
	p := sit(t, gapsDeal(t))
	p.keys("p enter n enter")
	if got := p.saved(); got.Puzzle.Is() || got.Rules != "book" {
		t.Errorf("the game is %v", got)
	}
}
