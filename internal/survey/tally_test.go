package survey

import (
	"fmt"
	"math"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestIntervals(t *testing.T) {
	for counts, want := range map[Counts]string{
		{8285, 1107, 608}:         "82.10 89.53", // Blake and Gent: 85.815 ± 3.717%
		{2_490_171, 7_509_829, 0}: "24.87 24.93", // and 24.902 ± 0.028%
		{0, 10, 0}:                "0.00 27.75",
		{10, 0, 0}:                "72.25 100.00",
		{0, 0, 10}:                "0.00 100.00",
	} {
		low, high := counts.Interval()
		if got := fmt.Sprintf("%.2f %.2f", low, high); got != want {
			t.Errorf("%v: got %s, want %s", counts, got, want)
		}
	}
}

func TestATallyAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var tally Tally
		naive := map[uint32]State{}
		for range 30 {
			deal := rapid.SampledFrom([]uint32{0, 1, 2, 3, 65535, 65536, math.MaxUint32}).Draw(t, "deal")
			state := rapid.SampledFrom([]State{Unknown, Won, Lost}).Draw(t, "state")
			if before := tally.Add(deal, state); before != naive[deal] {
				t.Fatalf("deal %d was %d, not %d", deal, naive[deal], before)
			}
			if !naive[deal].Decided() {
				naive[deal] = state
			}
		}
		totals := map[State]int64{}
		for _, state := range naive {
			totals[state]++
		}
		if want := (Counts{totals[Won], totals[Lost], totals[Unknown]}); tally.Counts() != want {
			t.Fatalf("got %v, want %v", tally.Counts(), want)
		}
	})
}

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
