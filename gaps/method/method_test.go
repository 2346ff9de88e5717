package method_test

import (
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/method"
)

// eachPosition plays a few games by the method under every rule set, at several sizes.
func eachPosition(t *testing.T, check func(gaps.Tableau, method.Choice)) {
	for i, name := range gaps.RuleSets() {
		rules, _ := gaps.ParseRules(name)
		for _, ranks := range []int{4, 7, 13} {
			p, _ := gaps.Deal(uint32(100*i+ranks), rules, ranks)
			for choice, ok := method.Choose(p.Tableau); ok; choice, ok = method.Choose(p.Tableau) {
				check(p.Tableau, choice)
				var err error
				if p, err = p.Play(choice.Move); err != nil {
					t.Fatalf("%s, %v: %v", name, p.Tableau, err)
				}
			}
			if !p.Won() && !p.Lost() {
				t.Errorf("%s: the method stops at %v", name, p.Tableau)
			}
		}
	}
}

func TestItPlaysAsThePageSays(t *testing.T) {
	eachPosition(t, func(now gaps.Tableau, choice method.Choice) {
		if got, want := method.Count(now), naiveCount(now); got != want {
			t.Fatalf("%v under %v counts %v, not %v", now, now.Rules(), got, want)
		}
		if want := naiveMove(now); choice.Move != want {
			t.Fatalf("%v under %v: it plays %v, not %v", now, now.Rules(), choice.Move, want)
		}
	})
}

func TestAChoiceExplainsItself(t *testing.T) {
	met := map[method.Rule]bool{}
	eachPosition(t, func(now gaps.Tableau, choice method.Choice) {
		met[choice.Rule] = true
		if choice.Rule == method.Redeal {
			return
		}
		end, err := now.Imagine(0).Replay(choice.Line.Moves)
		counts := method.Count(end.Tableau)
		counts[method.MoveMade] = len(choice.Line.Moves)
		if err != nil || choice.Line.Moves[0] != choice.Move || counts != choice.Line.Counts {
			t.Fatalf("%v: the line of %+v is not as it says: %v", now, choice, err)
		}
		if choice.Rule != method.BestScore {
			return
		}
		term := choice.Edge.Term
		if lead := method.Printed()[term] * (counts[term] - choice.Rival.Counts[term]); lead <= 0 || choice.Rival.Moves[0] == choice.Move {
			t.Errorf("%v: %v does not favour the line of %+v", now, term, choice)
		}
		if term == method.InRun && len(choice.Edge.Cards) == 0 {
			t.Errorf("%v: %+v names no card", now, choice)
		}
	})
	if len(met) != int(method.Tie)+1 {
		t.Errorf("only the rules %v were met", met)
	}
}

func TestUndoKeepsItsBestTry(t *testing.T) {
	inRuns := func(start gaps.Position, moves []gaps.Move) int {
		end, err := start.Replay(moves)
		if err != nil || !end.Blocked() {
			t.Fatalf("deal %d: %v does not end in a block: %v", start.Number(), moves, err)
		}
		return method.Count(end.Tableau)[method.InRun]
	}
	improved := 0
	for deal := uint32(1); deal <= 40; deal++ {
		start, _ := gaps.Deal(deal, gaps.Book(), gaps.MaxRanks)
		once, _ := method.Printed().PlayTableau(start.Tableau)
		kept, _ := method.Printed().PlayWithUndo(start.Tableau)
		switch gain := inRuns(start, kept) - inRuns(start, once); {
		case gain > 0:
			improved++
		case !slices.Equal(once, kept):
			t.Errorf("deal %d: it keeps a later try that gains %d cards", deal, gain)
		}
	}
	if improved < 10 {
		t.Errorf("undo improved only %d tableaux", improved)
	}
}

func TestAnEmptyTableauHasNoMove(t *testing.T) {
	var empty gaps.Tableau
	_, ok := method.Choose(empty)
	once, _ := method.Printed().PlayTableau(empty)
	kept, _ := method.Printed().PlayWithUndo(empty)
	if ok || once != nil || kept != nil || method.Count(empty) != (method.Counts{}) {
		t.Error("the method finds something on an empty tableau")
	}
}

func BenchmarkTableau(b *testing.B) {
	for deal := uint32(1); b.Loop(); deal++ {
		start, _ := gaps.Deal(deal, gaps.Book(), gaps.MaxRanks)
		method.Printed().PlayTableau(start.Tableau)
	}
}
