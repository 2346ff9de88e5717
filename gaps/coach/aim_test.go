package coach_test

import (
	"strings"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/gaps/internal/odds"
	"github.com/patience/patience/gaps/method"
)

// aloneWorth plays a tableau out by the method, and rates the redeal that it comes to.
func aloneWorth(p gaps.Position) int32 {
	moves, _ := method.Printed().PlayTableau(p.Tableau)
	end, _ := p.Replay(moves)
	return odds.SoloLogOdds(end.Rules(), end.Runs(), end.Ranks())
}

func TestASoloHintNeverSetsTheMethodBack(t *testing.T) {
	solo, coached := coach.Coach{Nodes: 300, Aim: coach.Solo}, coach.Coach{Nodes: 300}
	differed, gained := 0, 0
	for number := range uint32(12) {
		g := deal(number+1, []string{"book", "addiction", "blue-moon"}[number%3], 13)
		for !g.Blocked() {
			hint, _ := solo.Hint(t.Context(), g.seen, nil)
			if hint.Sure {
				break
			}
			other, _ := coached.Hint(t.Context(), g.seen, nil)
			differ := hint.Move != other.Move
			if differ != strings.Contains(hint.Reason, "the aims differ") || differ && (hint.OtherAim != other.Move || other.OtherAim != hint.Move) {
				t.Fatalf("%v: the hints are %+v and %+v", g.Tableau, hint, other)
			}
			if differ {
				differed++
			}
			before := aloneWorth(g.Position)
			g.play(t, hint.Move)
			if after := aloneWorth(g.Position); after < before {
				t.Fatalf("%v sets the method back in deal %d", hint.Move, number+1)
			} else if after > before {
				gained++
			}
		}
	}
	if differed == 0 || gained == 0 {
		t.Errorf("the aims differed %d times, and the method gained %d times", differed, gained)
	}
}

func TestSoloHintsKeepToAWin(t *testing.T) {
	won := 0
	for number := range uint32(20) {
		g := deal(number+1, "book", 7)
		solo := coach.Coach{Aim: coach.Solo}
		known, _ := new(coach.Coach).Hint(t.Context(), g.seen, nil)
		if !known.Sure {
			continue
		}
		for plan := append([]gaps.Move{known.Move}, known.Plan...); !g.Won(); {
			hint, _ := solo.Hint(t.Context(), g.seen, plan)
			if !hint.Sure {
				t.Fatalf("deal %d: %+v gives up a known win", number+1, hint)
			}
			g.play(t, hint.Move)
			plan = hint.Plan
		}
		won++
	}
	if won < 10 {
		t.Errorf("only %d deals were won", won)
	}
}

func TestEachAimEndsWhereItsOwnChanceIsBest(t *testing.T) {
	var soloLead, coachedLead float64
	for number := range uint32(6) {
		start := deal(number+1, "book", 13).Tableau
		_, alone := (&coach.Coach{Nodes: 30_000, Aim: coach.Solo}).BestEnding(t.Context(), start)
		_, helped := (&coach.Coach{Nodes: 30_000}).BestEnding(t.Context(), start)
		soloLead += coach.ChanceSolo(alone) - coach.ChanceSolo(helped)
		coachedLead += coach.Chance(helped) - coach.Chance(alone)
	}
	if soloLead <= 0 || coachedLead <= 0 {
		t.Errorf("the aims lead on their own chances by %.2f and %.2f", soloLead, coachedLead)
	}
}
