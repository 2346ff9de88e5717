package solver_test

import (
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

// An exhaustive search of this tableau's 86,391 positions reaches 41 cards in runs. The annealer alone reaches 37.
const lostTableau = `2S -- JC 8C 4H 7S QH 6S 3D 6H TS 5D 5S
2C 3C -- TH 9S 6C KS 9C 9D 3S TC QS 4S
2D -- 5C KC 8S JH KD 7H 4C 7D 6D 8H 4D
2H 3H -- 7C JD KH 8D QD JS TD QC 9H 5H`

func TestTheLongestRunsAreProvedOnlyWithinTheLimits(t *testing.T) {
	var rows [][]card.Card
	for line := range strings.Lines(lostTableau) {
		var row []card.Card
		for word := range strings.FieldsSeq(line) {
			c, _ := card.Parse(word)
			row = append(row, c)
		}
		rows = append(rows, row)
	}
	p, err := gaps.New(rows, gaps.Rules{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	var s solver.Solver
	if best := s.LongestRuns(t.Context(), p.Tableau, search.Limits{}); best.InRuns != 41 || !best.Proved {
		t.Errorf("with no limit: %+v", best)
	}
	if hurried := s.LongestRuns(t.Context(), p.Tableau, search.Limits{Nodes: 100}); len(hurried.Moves) == 0 || hurried.Proved {
		t.Errorf("with 100 nodes: %+v", hurried)
	}
}
