package coach_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/games"
	gapsgame "github.com/patience/patience/internal/games/gaps"
	"github.com/patience/patience/internal/words"
)

func TestAHintGivesTheReasonThatTheCommandPrints(t *testing.T) {
	decisions := 0
	for deal := range uint32(6) {
		table, err := games.OpenLink(fmt.Sprintf("1.gaps.book.%d.r7", deal+1))
		if err != nil {
			t.Fatal(err)
		}
		var seen []gaps.Tableau
		var hint coach.Hint
		for range 6 {
			now, _ := gapsgame.Typed(table.Position())
			seen = append(seen, now.Tableau)
			printed, err := analysis.HintFromKnownWin(t.Context(), table.Game().NewCoach(), table.Clone())
			if err != nil {
				t.Fatal(err)
			}
			hint, _ = new(coach.Coach).Hint(t.Context(), seen, nil)
			if want := words.Clause(printed.Why.Fact); hint.Reason != want {
				t.Errorf("deal %d after %v: %q, where the command says %q", deal+1, table.Moves(), hint.Reason, want)
			}
			if strings.Contains(hint.Reason, "in this win") {
				decisions++
			}
			if err := table.Play(hint.Move.String()); err != nil {
				t.Fatal(err)
			}
		}
	}
	if decisions < 3 {
		t.Errorf("only %d hints spoke of a key", decisions)
	}
}
