package coach_test

import (
	"context"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
)

func everyRuleSet() (all []cartwheel.Rules) {
	for _, strict := range []bool{false, true} {
		for refill := range cartwheel.RuleSets() {
			all = append(all, cartwheel.Rules{Refill: cartwheel.Refill(refill), StrictHeap: strict})
		}
	}
	return all
}

// follow takes every hint, passing no plan back, and returns the last position.
func follow(t *testing.T, p cartwheel.Position, see func(cartwheel.Position, coach.Hint)) cartwheel.Position {
	t.Helper()
	var c coach.Coach
	for {
		hint, err := c.Hint(t.Context(), p.Wheel, nil)
		if over := len(p.Moves()) == 0; over && errors.Is(err, coach.ErrGameOver) {
			return p
		} else if over || err != nil {
			t.Fatalf("with the moves %v: %v", p.Moves(), err)
		}
		see(p, hint)
		p = play(t, p, hint.Move)
	}
}

// The moves change only when the coach does, and are the same on every machine.
func TestSignature(t *testing.T) {
	type tally struct {
		wins  int
		moves uint32
	}
	want := map[string]tally{
		"book":                   {2, 2046678500},
		"pack-first":             {0, 1115327605},
		"pack-only":              {1, 1737216576},
		"book+strict-heap":       {2, 969554249},
		"pack-first+strict-heap": {1, 3582820158},
		"pack-only+strict-heap":  {1, 3785277589},
	}
	for _, rules := range everyRuleSet() {
		var got tally
		for deal := uint32(1); deal <= 2; deal++ {
			end := follow(t, cartwheel.Deal(deal, rules), func(_ cartwheel.Position, hint coach.Hint) {
				got.moves = crc32.Update(got.moves, crc32.IEEETable, []byte{byte(hint.Move)})
			})
			if end.Won() {
				got.wins++
			}
		}
		if got != want[rules.String()] {
			t.Errorf("%v: got %+v, want %+v", rules, got, want[rules.String()])
		}
	}
}

func TestLookAlikeGamesGetTheSameHint(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range everyRuleSet() {
		start := cartwheel.Deal(2, rules)
		var moves []cartwheel.Move
		follow(t, start, func(p cartwheel.Position, hint coach.Hint) {
			pack := start.Pack()
			hidden := pack[len(pack)-p.PackLeft():]
			rng.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
			twin, err := cartwheel.New(start.Rim(), pack, rules)
			if err == nil {
				twin, err = twin.Replay(moves)
			}
			if err != nil {
				t.Fatal(err)
			}
			// A new coach also shows that nothing is carried from hint to hint.
			if other, _ := new(coach.Coach).Hint(t.Context(), twin.Wheel, nil); !reflect.DeepEqual(hint, other) {
				t.Fatalf("%v after %d moves: %+v, but %+v", rules, len(moves), hint, other)
			}
			moves = append(moves, hint.Move)
		})
	}
}

func TestSureWinIsKeptWithoutThePlan(t *testing.T) {
	for _, rules := range everyRuleSet() {
		kept := 0
		for deal := uint32(1); deal <= 2; deal++ {
			var plan []cartwheel.Move
			end := follow(t, cartwheel.Deal(deal, rules), func(p cartwheel.Position, hint coach.Hint) {
				if len(plan) > 0 {
					kept++
					if !hint.Sure || hint.Move != plan[0] || !slices.Equal(hint.Plan, plan[1:]) {
						t.Fatalf("%v deal %d: after the plan %v came %+v", rules, deal, plan, hint)
					}
				}
				if plan = hint.Plan; hint.Sure && !winsWhateverIsHidden(p.Wheel, append([]cartwheel.Move{hint.Move}, plan...)) {
					t.Fatalf("%v deal %d: %+v is not sure", rules, deal, hint)
				}
			})
			if end.Won() && kept == 0 {
				t.Errorf("%v deal %d was won without a plan", rules, deal)
			}
		}
	}
}

func winsWhateverIsHidden(w cartwheel.Wheel, moves []cartwheel.Move) bool {
	return everyOrder(w, func(p cartwheel.Position) bool {
		end, err := p.Replay(moves)
		return err == nil && end.Won()
	})
}

// everyOrder reports whether something holds for every order of the pack.
func everyOrder(w cartwheel.Wheel, holds func(cartwheel.Position) bool) bool {
	pack := w.Unseen()
	var from func(i int) bool
	from = func(i int) bool {
		if i == len(pack) {
			p, err := w.Imagine(pack)
			return err == nil && holds(p)
		}
		for j := i; j < len(pack); j++ {
			pack[i], pack[j] = pack[j], pack[i]
			if !from(i + 1) {
				return false
			}
			pack[i], pack[j] = pack[j], pack[i]
		}
		return true
	}
	return from(0)
}

func TestPlanIsFollowedOnlyIfItIsSeenToWin(t *testing.T) {
	var c coach.Coach
	start := cartwheel.Deal(1, cartwheel.Rules{})
	var moves []cartwheel.Move
	var firstSure cartwheel.Position
	follow(t, start, func(p cartwheel.Position, hint coach.Hint) {
		moves = append(moves, hint.Move)
		if hint.Sure && firstSure == (cartwheel.Position{}) {
			firstSure = p
		}
	})
	if hint, _ := c.Hint(t.Context(), start.Wheel, moves); hint.Sure || len(hint.Plan) > 0 {
		t.Errorf("trusted a plan that rests on the pack's order: %+v", hint)
	}
	own, _ := c.Hint(t.Context(), firstSure.Wheel, nil)
	if hint, _ := c.Hint(t.Context(), firstSure.Wheel, []cartwheel.Move{own.Move}); !reflect.DeepEqual(hint, own) {
		t.Errorf("a plan that stops short gave %+v", hint)
	}
	others := 0
	for _, m := range firstSure.Moves() {
		if next, _ := c.Hint(t.Context(), play(t, firstSure, m).Wheel, nil); next.Sure && m != own.Move {
			others++
			plan := slices.Concat([]cartwheel.Move{m, next.Move}, next.Plan)
			if hint, _ := c.Hint(t.Context(), firstSure.Wheel, plan); hint.Move != m || !slices.Equal(hint.Plan, plan[1:]) {
				t.Errorf("the winning plan %v gave %+v", plan, hint)
			}
		}
	}
	if others == 0 {
		t.Error("found no second plan to try")
	}
}

func TestNeverDoublesACardWhileThePackLasts(t *testing.T) {
	for _, rules := range everyRuleSet() {
		follow(t, cartwheel.Deal(11, rules), func(p cartwheel.Position, hint coach.Hint) {
			c := p.At(hint.Move.Source())
			if c != card.None && hint.Move.Target() == cartwheel.Hub && p.Doubles(c) && slices.Contains(p.Moves(), cartwheel.Turn) {
				t.Errorf("%v: %+v doubles %v", rules, hint, c)
			}
		})
	}
}

func TestCancelledHintIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := new(coach.Coach).Hint(ctx, cartwheel.Deal(1, cartwheel.Rules{}).Wheel, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkGame(b *testing.B) {
	var c coach.Coach
	for deal := uint32(1); b.Loop(); deal++ {
		p := cartwheel.Deal(deal, cartwheel.Rules{})
		for hint, err := c.Hint(b.Context(), p.Wheel, nil); err == nil; hint, err = c.Hint(b.Context(), p.Wheel, hint.Plan) {
			p, _ = p.Play(hint.Move)
		}
	}
}
