package solver_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

var everyDeal = flag.Bool("every-deal", false, "check every deal of the full-size tables, not only the first")

func TestNoVerdictContradictsSolvitaire(t *testing.T) {
	for _, table := range []struct {
		name                string
		rules               gaps.Rules
		ranks, quick        int
		nodes               int64
		leastWon, leastLost int // of the verdicts that both give
	}{
		{"ranks5", gaps.Rules{}, 5, 400, 0, 100, 20},
		{"ranks7", gaps.Rules{}, 7, 400, 0, 100, 20},
		{"basic", gaps.Rules{FixedSuits: true}, 13, 60, 0, 5, 20},
		{"one-deal", gaps.Rules{}, 13, 80, 30_000, 5, 1},
	} {
		t.Run(table.name, func(t *testing.T) {
			text, err := os.ReadFile("testdata/" + table.name + ".tsv")
			if err != nil {
				t.Fatal(err)
			}
			rows := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
			if !*everyDeal {
				rows = rows[:table.quick]
			}
			var s solver.Solver
			compared := map[search.Verdict]int{}
			for _, row := range rows {
				var number uint32
				var theirs search.Verdict
				if _, err := fmt.Sscan(row, &number, &theirs); err != nil {
					t.Fatal(err)
				}
				ours := s.Solve(t.Context(), deal(t, number, table.rules, table.ranks), search.Limits{Nodes: table.nodes}).Verdict
				if ours == search.Unknown && table.nodes == 0 || ours != search.Unknown && theirs != search.Unknown && ours != theirs {
					t.Errorf("deal %d is %s, and Solvitaire says %s", number, ours, theirs)
				}
				if ours == theirs {
					compared[ours]++
				}
			}
			if compared[search.Winnable] < table.leastWon || compared[search.Unwinnable] < table.leastLost {
				t.Errorf("too few verdicts agree to show anything: %v", compared)
			}
		})
	}
}
