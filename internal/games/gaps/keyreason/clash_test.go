package keyreason

import (
	"reflect"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// naiveWin tries every order of moves, which on a small tableau is quicker than starting the solver.
func naiveWin(t gaps.Tableau, seen map[gaps.Tableau]bool) (win []gaps.Move, found bool) {
	if t.Won() || seen[t] {
		return nil, t.Won()
	}
	seen[t] = true
	for _, move := range t.Moves() {
		if rest, found := naiveWin(After(t, move), seen); found {
			return append([]gaps.Move{move}, rest...), true
		}
	}
	return nil, false
}

func canBeWon(t gaps.Tableau) bool {
	_, found := naiveWin(t, map[gaps.Tableau]bool{})
	return found
}

func TestAWinWithoutAKeyStillExplainsEveryLosingMove(t *testing.T) {
	kinds := map[reflect.Type]bool{}
	for deal := range uint32(60) {
		p, _ := gaps.Deal(deal+1, gaps.Rules{LockedTwos: deal%4 != 0}, 5)
		win, _ := naiveWin(p.Tableau, map[gaps.Tableau]bool{})
		for ; len(win) > 0; win = win[1:] {
			for _, move := range p.Moves() {
				if canBeWon(After(p.Tableau, move)) {
					continue
				}
				found := firstClash(p.Tableau, move, win)
				kinds[reflect.TypeOf(found.Fact)] = true
				right := adapt.ParsePlan(found.Right, gaps.ParseMove)
				end, err := p.Replay(right)
				if err != nil || !canBeWon(end.Tableau) || !bearsOut(end.Tableau, found.Fact) {
					t.Fatalf("%v, after which %v loses: %+v, %v", p, move, found, err)
				}
			}
			p, _ = p.Play(win[0])
		}
	}
	if len(kinds) != 3 {
		t.Errorf("the deals showed only %v", kinds)
	}
}

// bearsOut reports whether the card that a fact speaks of has come to the place that it names.
func bearsOut(end gaps.Tableau, fact finding.Fact) bool {
	liesAt := func(c card.Card, place finding.Place) bool {
		at, _ := end.Find(c)
		return finding.CellOf(at) == place
	}
	switch f := fact.(type) {
	case finding.GoesElsewhere:
		return liesAt(f.Card, f.To) && f.To != f.NotTo
	case finding.WantedForAnother:
		return liesAt(f.Card, f.Gap)
	case finding.WaitsForMove:
		return liesAt(f.Until.Card, f.Until.To)
	}
	return false
}
