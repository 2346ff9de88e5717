package packed

import (
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/meter"
	"github.com/patience/patience/search"
)

func cardsInRuns(t gaps.Tableau) int {
	runs := t.Runs()
	return runs[0] + runs[1] + runs[2] + runs[3]
}

func mostCardsInRuns(all []gaps.Tableau) (most int) {
	for _, tableau := range all {
		most = max(most, cardsInRuns(tableau))
	}
	return most
}

// The annealer finds the best line of nearly every small board, so the prover is tried here without it.
func TestTheProverReachesJustTheRunsThatANaiveSearchDoes(t *testing.T) {
	r := new(rig)
	for tableau, all := range smallTableaux(*boards) {
		most := mostCardsInRuns(all)
		for target := max(most, 1); target <= most+1; target++ {
			r.memory.reset(tableau.Rules())
			r.memory.pools.keepsLost = true
			p := r.game.open(tableau, &r.memory.pools)
			r.game.target = target
			r.reset(&r.game, &r.memory, 0)
			m := meter.Start(t.Context(), search.Limits{})
			reached := r.searchWithin(&m, &p) == won
			if reached != (target == most) {
				t.Fatalf("%v under %v has at most %d cards in runs, but reaches %d: %v", tableau, tableau.Rules(), most, target, reached)
			}
			if reached {
				unpoolTo(tableau, r.line, target) // it panics if the line falls short
			}
		}
	}
}

func TestTheLongestRunsEndAtABlockAndAreProved(t *testing.T) {
	var e Engine
	for tableau, all := range smallTableaux(*boards / 10) {
		m := meter.Start(t.Context(), search.Limits{})
		moves, proved := e.LongestRuns(&m, tableau)
		end, err := tableau.Imagine(0).Replay(moves)
		if err != nil || !proved || len(cardMoves(end.Tableau)) > 0 || cardsInRuns(end.Tableau) != mostCardsInRuns(all) {
			t.Fatalf("%v under %v: %v end at %v, proved: %v, error: %v", tableau, tableau.Rules(), moves, end, proved, err)
		}
	}
}
