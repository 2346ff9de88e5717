package history_test

import (
	"slices"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
)

func TestAGameIsMeasuredAgainstTheOtherFinishedDealsOfItsRules(t *testing.T) {
	h := merged(leastRecord + "moves 7H\nresult won 9 1m unaided\n")
	var last *record.Table
	var built []int
	for deal := range uint32(4) {
		last = dealt("cartwheel", deal+1)
		for last.Position().Outcome() == game.Playing {
			must(0, last.Play(slices.Min(last.Position().Legal())))
		}
		built = append(built, last.Position().View(game.Aids{}).Counters[0].Value)
		must(0, h.SaveTable(last))
	}
	must(0, h.SaveTable(dealt("cartwheel", 9, "turn")))
	others := slices.Sorted(slices.Values(built[:3]))
	want := history.Placed{Cards: built[3], Of: 104, Best: others[2], Usual: others[1], Games: 3}
	if got := history.PlacedIn(h, last); got != want || want.Best == want.Usual {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
