package keyreason

import (
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// quickKey returns the key to a deal that is quickly won, or nil.
func quickKey(t *testing.T, rulesName string, deal uint32, ranks int) game.Key {
	rules, _ := gaps.ParseRules(rulesName)
	start, err := gaps.Deal(deal, rules, ranks)
	if err != nil {
		t.Fatal(err)
	}
	result := new(solver.Solver).SolveTableau(t.Context(), start.Tableau, search.Limits{Nodes: 20_000, Threads: 1})
	if result.Verdict != search.Winnable {
		return nil
	}
	return Find(t.Context(), start.Tableau, result.Moves, 0)
}

// eachKey visits the keys to the first few deals that are quickly won.
func eachKey(t *testing.T, ranks, deals int, visit func(k *tableauKey)) {
	for deal := range uint32(deals) {
		if k := quickKey(t, "one-deal", deal+1, ranks); k != nil {
			visit(k.(*tableauKey))
		}
	}
}

func TestARecordedKeyThatHasLostALineIsNotRead(t *testing.T) {
	holds := 0
	eachKey(t, 13, 6, func(k *tableauKey) {
		spelled := k.Spell()
		if read := Read(k.now, spelled); read == nil || !slices.Equal(read.Spell(), spelled) {
			t.Fatalf("%v is not read back", spelled)
		}
		for i := len(k.key.Twos); i < len(spelled); i++ {
			holds++
			if Read(k.now, slices.Delete(slices.Clone(spelled), i, i+1)) != nil {
				t.Errorf("%v is read as a key without %s", spelled, spelled[i])
			}
		}
	})
	if holds < 10 {
		t.Fatalf("only %d holds were tried", holds)
	}
}

func TestTheRightLineObeysTheKeyAndEndsWithTheAwaitedMove(t *testing.T) {
	lines := 0
	eachKey(t, 11, 12, func(k *tableauKey) {
		for _, move := range k.Win() {
			_, forbidden := k.key.Moves(k.now)
			for _, m := range forbidden {
				lines++
				why := k.objection(m)
				if len(why.Right) == 0 || !game.Obeys(why.Right, k) {
					t.Fatalf("%v: %+v does not obey %v", k.now, why, k.key)
				}
				last, _ := gaps.ParseMove(why.Right[len(why.Right)-1])
				if !isAwaited(last, why.Fact) {
					t.Fatalf("%v: %+v ends with another move", k.now, why)
				}
			}
			k = k.After(move).(*tableauKey)
		}
	})
	if lines < 100 {
		t.Fatalf("only %d lines were tried", lines)
	}
}

func isAwaited(m gaps.Move, fact finding.Fact) bool {
	switch f := fact.(type) {
	case finding.WaitsForHigher:
		return m.Card() == f.Higher
	case finding.WaitsForLower:
		return m.Card() == f.Lower
	case finding.HeadKept:
		return m == gaps.Lead(f.For.Suit(), f.Row-1)
	case finding.TwoLeads:
		return m == gaps.Lead(f.Two.Suit(), f.Row-1)
	}
	return false
}
