package survey

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"
)

func TestProgressLine(t *testing.T) {
	resumed := progress{counts: Counts{830, 110, 60}, deals: 2000, left: 1000, leftAtStart: 1100, elapsed: 7 * time.Minute}
	const want = "███████░░░░░░░░ 1,000/2,000  won 83.0% (80.5–90.8)  1h10m left  60 unknown"
	if got := resumed.line(78); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for room := range 120 {
		for _, p := range []progress{resumed, {}} {
			if line := p.line(room); utf8.RuneCountInString(line) > room {
				t.Errorf("%q does not fit %d columns", line, room)
			}
		}
	}
}

func TestTheBarCatchesUpWhileNoDealEnds(t *testing.T) {
	plan := smallPlan(t, 3)
	synctest.Test(t, func(t *testing.T) {
		s, err := Open(t.Context(), plan)
		must(t, err)
		var screen strings.Builder
		bar := NewBar(s, &screen, func() int { return 80 })
		must(t, s.Run(t.Context(), bar.Update))
		time.Sleep(time.Second)
		bar.Clear()
		must(t, s.Close())
		if text := screen.String(); !strings.Contains(text, " 3/3 ") || !strings.HasSuffix(text, "\r"+strings.Repeat(" ", 79)+"\r") {
			t.Errorf("the terminal got %q", text)
		}
	})
}
