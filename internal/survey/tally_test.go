package survey

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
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
	random := rand.New(rand.NewPCG(1, 2))
	var tally, proofs Tally
	naive := map[uint32]State{}
	for range 60_000 {
		// Scattered deals stay in lists; the others fill tables, on both sides of a page's edge.
		deal := []uint32{random.Uint32(), pageDeals - 6000 + random.Uint32N(12_000), math.MaxUint32 - random.Uint32N(50)}[random.IntN(3)]
		state := State(1 + random.IntN(3))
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
		t.Errorf("got %v, want %v", tally.Counts(), want)
	}
	if p := tally.pages[1]; p.table == nil || p.list != nil {
		t.Error("a full page is still a list")
	}
	for _, from := range []uint32{math.MaxUint32 - 49, pageDeals} {
		for naive[from] != Won {
			proofs.Add(from, Lost)
			from++
		}
		proofs.Add(from, Lost)
		if deal, found := tally.WonDespite(&proofs); !found || deal != from {
			t.Errorf("got deal %d, %t, want %d", deal, found, from)
		}
	}
}
