package coach_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
)

func play(t *testing.T, p cartwheel.Position, m cartwheel.Move) cartwheel.Position {
	t.Helper()
	next, err := p.Play(m)
	if err != nil {
		t.Fatalf("%v: %v", m, err)
	}
	return next
}

func TestBookWinsItsKnownCount(t *testing.T) {
	wins := 0
	for deal := uint32(1); deal <= 2000; deal++ {
		p := cartwheel.Deal(deal, cartwheel.Rules{})
		for m, ok := coach.Book(p.Wheel); ok; m, ok = coach.Book(p.Wheel) {
			p = play(t, p, m)
		}
		if p.Won() {
			wins++
		}
	}
	if wins != 1137 {
		t.Errorf("won %d of deals 1 to 2,000, want 1,137", wins)
	}
}

func TestRandomReachesEveryMoveAndPlaysToTheEnd(t *testing.T) {
	p, rng := cartwheel.Deal(1, cartwheel.Rules{}), rand.New(rand.NewPCG(1, 1))
	for m, ok := coach.Random(p.Wheel, rng); ok; m, ok = coach.Random(p.Wheel, rng) {
		chosen := map[cartwheel.Move]bool{}
		for range 200 {
			other, _ := coach.Random(p.Wheel, rng)
			chosen[other] = true
		}
		if len(chosen) != len(p.Moves()) {
			t.Fatalf("chose %v from %v", chosen, p.Moves())
		}
		p = play(t, p, m)
	}
	if len(p.Moves()) > 0 {
		t.Errorf("stopped with %v left", p.Moves())
	}
}

// A deal's grade rests on these, so they must not drift.
func TestEaseIsFixed(t *testing.T) {
	var got []int
	for deal := uint32(1); deal <= 8; deal++ {
		got = append(got, coach.Ease(t.Context(), cartwheel.Deal(deal, cartwheel.Rules{})))
	}
	if want := []int{31, 96, 100, 92, 100, 52, 0, 41}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if wins := coach.Ease(ctx, cartwheel.Deal(uint32(slices.Index(got, slices.Max(got))+1), cartwheel.Rules{})); wins != 0 {
		t.Errorf("won %d games after it was cancelled", wins)
	}
}
