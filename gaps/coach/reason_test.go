package coach_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

func TestAHintForARedealNamesWhatThatKeeps(t *testing.T) {
	runs, rows := regexp.MustCompile(`(2[♣♥♠♦])(?: to (\w+[♣♥♠♦]))?`), regexp.MustCompile(`row (\d)`)
	checked := 0
	for number := range uint32(80) {
		g := deal(number+1, []string{"book", "montana"}[number%2], 6)
		hint, _ := new(coach.Coach).Hint(t.Context(), g.seen, nil)
		if hint.Sure {
			continue
		}
		redealt, _ := g.Replay(append([]gaps.Move{hint.Move}, hint.Plan...))
		end, _ := g.Replay(append([]gaps.Move{hint.Move}, hint.Plan...)[:len(hint.Plan)])
		hint.Reason, _, _ = strings.Cut(hint.Reason, "; the aims differ")
		named := 0
		for _, m := range runs.FindAllStringSubmatch(hint.Reason, -1) {
			two, _ := card.Parse(m[1])
			at, _ := redealt.Find(two)
			length := end.Runs()[at.Row]
			named += length
			if at.Column != 0 || length > 1 != (m[2] != "") || length > 1 && redealt.At(gaps.Place{Row: at.Row, Column: length - 1}).Symbol() != m[2] {
				t.Errorf("%q, and then %v", hint.Reason, redealt)
			}
		}
		for _, m := range rows.FindAllStringSubmatch(hint.Reason, -1) {
			if len(redealt.Takes(gaps.Place{Row: int(m[1][0] - '1')})) == 0 {
				t.Errorf("%q, and then %v", hint.Reason, redealt)
			}
		}
		all := end.Runs()
		odds := words.Chances(finding.Chances{Solo: coach.ChanceSolo(end.Tableau), Coached: coach.Chance(end.Tableau)})
		checked++
		if named != all[0]+all[1]+all[2]+all[3] || !strings.Contains(hint.Reason, odds) {
			t.Errorf("%q, for %v", hint.Reason, end)
		}
	}
	if checked < 10 {
		t.Errorf("only %d hints headed for a redeal", checked)
	}
}
