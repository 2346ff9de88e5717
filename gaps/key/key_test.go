package key

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/internal/board"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

// eachWin visits won tableaux under every option that bears on a card move, every other one from mid-game.
func eachWin(t *testing.T, ranks, deals int, visit func(gaps.Tableau, []gaps.Move)) {
	t.Helper()
	var s solver.Solver
	blueMoon := gaps.Rules{AnyTime: true, FixedSuits: true, Moon: gaps.BlueMoon}
	found := 0
	for _, rules := range []gaps.Rules{gaps.Book(), {LockedTwos: true}, {FixedSuits: true}, blueMoon} {
		for deal := range deals {
			p, _ := gaps.Deal(1_000_000_001+uint32(deal), rules, ranks)
			if result := s.SolveTableau(t.Context(), p.Tableau, search.Limits{Nodes: 20_000}); result.Verdict == search.Winnable {
				played := deal % 2 * len(result.Moves) / 3
				p, _ = p.Replay(result.Moves[:played])
				visit(p.Tableau, result.Moves[played:])
				found++
			}
		}
	}
	if found < deals/2 {
		t.Fatalf("only %d wins to try", found)
	}
}

// everyOrderWins is the naive twin of the checker, on the plain rules.
func everyOrderWins(t gaps.Tableau, k Key, seen map[string]bool) bool {
	id := fmt.Sprint(t, len(k.Twos), k.Holds)
	if seen[id] {
		return true
	}
	seen[id] = true
	allowed, _ := k.Moves(t)
	for _, m := range allowed {
		next, _ := t.Imagine(0).Play(m)
		if rest, _ := k.After(t, m); !everyOrderWins(next.Tableau, rest, seen) {
			return false
		}
	}
	return len(allowed) > 0 || t.Won()
}

func TestAKeyWinsInEveryOrderAndNeedsEachHold(t *testing.T) {
	for _, ranks := range []int{4, 5, 6} {
		eachWin(t, ranks, 6, func(start gaps.Tableau, win []gaps.Move) {
			quick, found := FromWin(start, win)
			small, _ := Smallest(t.Context(), start, win, search.Limits{Nodes: 2000})
			if !found || small.Size() > quick.Size() {
				t.Fatalf("%v: keys %v and then %v", start, quick, small)
			}
			for _, k := range []Key{quick, small} {
				if !everyOrderWins(start, k, map[string]bool{}) {
					t.Fatalf("%v: %v can lose", start, k)
				}
				for i, h := range k.Holds {
					if everyOrderWins(start, Key{k.Twos, slices.Delete(slices.Clone(k.Holds), i, i+1)}, map[string]bool{}) {
						t.Fatalf("%v: %v does not need %v", start, k, h)
					}
				}
			}
		})
	}
}

func TestDerivedHoldsAloneAreEnough(t *testing.T) {
	tried := 0
	eachWin(t, 13, 30, func(start gaps.Tableau, win []gaps.Move) {
		line, _ := board.PackWin(start, win)
		d := &deriver{root: board.Pack(start)}
		d.derive(line)
		if slices.ContainsFunc(d.holds, func(h hold) bool { return h.ambiguous }) {
			return
		}
		k := &checker{root: d.root}
		k.load(d.twos, d.holds)
		tried++
		if !k.proves(1<<len(d.holds)-1, 1<<22) {
			t.Errorf("%v: the holds of %v can lose", start, win)
		}
	})
	if tried < 10 {
		t.Fatalf("only %d wins were tried", tried)
	}
}

func TestAKeyIsSaidWholeAndItsReasonsComeTrue(t *testing.T) {
	eachWin(t, 13, 10, func(start gaps.Tableau, win []gaps.Move) {
		k, found := FromWin(start, win)
		moves, won := k.Win(start)
		if end, err := start.Imagine(0).Replay(moves); !found || !won || err != nil || !end.Won() {
			t.Fatalf("%v: %v does not win: %v", start, k, err)
		}
		if err := k.Check(start); err != nil {
			t.Errorf("%v: %v: %v", start, k, err)
		}
		var said Key
		for _, line := range k.Lines(start) {
			if line.Two != 0 {
				said.Twos = append(said.Twos, line.Two)
			} else {
				said.Holds = append(said.Holds, line.Hold)
			}
		}
		if _, won := said.Win(start); !won || said.Size() != k.Size() {
			t.Errorf("%v is said as %v", k, said)
		}
		for _, h := range k.Holds {
			step := int(h.Until.Rank()) - int(h.Card.Rank())
			behind := h.Reaches == gaps.Place{Row: h.At.Row, Column: h.At.Column + 1}
			if h.Until.Suit() != h.Card.Suit() || h.Reason() == HigherFirst && (step != 1 || !behind) || h.Reason() == GapWanted && (step != -1 || h.Gap.Column == 0) {
				t.Errorf("%#v has no true reason", h)
			}
		}
	})
}

func TestSearchIsRepeatableAndShrinksKeys(t *testing.T) {
	before, after := 0, 0
	eachWin(t, 13, 4, func(start gaps.Tableau, win []gaps.Move) {
		quick, _ := FromWin(start, win)
		first, _ := Smallest(t.Context(), start, win, search.Limits{Nodes: 10_000})
		second, _ := Smallest(t.Context(), start, win, search.Limits{Nodes: 10_000})
		if fmt.Sprint(first) != fmt.Sprint(second) {
			t.Errorf("%v and then %v", first, second)
		}
		before, after = before+quick.Size(), after+first.Size()
	})
	if after >= before {
		t.Errorf("the search took sizes of %d in all to %d", before, after)
	}
}

func TestMovesThatDoNotWinHaveNoKey(t *testing.T) {
	p, _ := gaps.Deal(1, gaps.Book(), 13)
	for _, moves := range [][]gaps.Move{nil, p.Moves()[:1], {gaps.Redeal}, {0}} {
		if k, found := FromWin(p.Tableau, moves); found {
			t.Errorf("%v has the key %v", moves, k)
		}
	}
}

func TestWordsAndJSON(t *testing.T) {
	nine := card.New(9, card.Diamonds)
	higher := Hold{Card: nine, At: gaps.Place{Row: 2, Column: 7}, Until: card.New(10, card.Diamonds), Reaches: gaps.Place{Row: 2, Column: 8}}
	wanted := Hold{Card: nine, Until: card.New(8, card.Diamonds), Reaches: gaps.Place{Row: 1, Column: 4}, Gap: gaps.Place{Row: 3, Column: 2}, For: card.New(4, card.Spades)}
	two := gaps.Lead(card.Hearts, 2)
	text, _ := json.Marshal([]Key{{}, {[]gaps.Move{two}, []Hold{higher}}})
	for got, want := range map[string]string{
		Line{Two: two}.String():     "2♥ goes to row 3.",
		Line{Hold: higher}.String(): "Leave 9♦ at row 3, column 8 until 10♦ has come behind it.",
		wanted.String():             "Leave 9♦ at row 1, column 1 until 8♦ has moved to row 2, column 5.",
		string(text):                `[{"twos":[],"holds":[]},{"twos":["2H@3"],"holds":[{"card":"9D","at":"r3c8","until":"TD","reaches":"r3c9"}]}]`,
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// mutate changes one line of a key, as a careless edit of a record might.
func mutate(k Key, ranks int, random *rand.Rand) Key {
	k = Key{slices.Clone(k.Twos), slices.Clone(k.Holds)}
	suit := card.Suit(random.IntN(4))
	switch kind := random.IntN(4); {
	case kind == 0 && len(k.Holds) > 0:
		i := random.IntN(len(k.Holds))
		k.Holds = slices.Delete(k.Holds, i, i+1)
	case kind == 1 && len(k.Twos) > 0:
		i := random.IntN(len(k.Twos))
		k.Twos[0], k.Twos[i] = k.Twos[i], k.Twos[0]
	case kind == 2:
		k.Twos = slices.Insert(k.Twos, random.IntN(len(k.Twos)+1), gaps.Lead(suit, random.IntN(gaps.Rows)))
	default:
		rank := card.Rank(3 + random.IntN(ranks-2))
		place := func() gaps.Place { return gaps.Place{Row: random.IntN(gaps.Rows), Column: random.IntN(ranks)} }
		k.Holds = append(k.Holds, Hold{Card: card.New(rank, suit), At: place(), Until: card.New(rank-1, suit), Reaches: place()})
	}
	return k
}

func TestCheckAgreesWithANaiveSearchOnEditedKeys(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	held, failed := 0, 0
	eachWin(t, 5, 8, func(start gaps.Tableau, win []gaps.Move) {
		found, _ := FromWin(start, win)
		for range 10 {
			k := mutate(found, start.Ranks(), random)
			err := k.Check(start)
			if want := everyOrderWins(start, k, map[string]bool{}); want != (err == nil) {
				t.Fatalf("%v: %v holds: %t, but Check says %v", start, k, want, err)
			}
			if err == nil {
				held++
				continue
			}
			failed++
			if lost, ok := errors.AsType[*LosingOrder](err); !ok || !endsInALoss(start, k, lost.Moves) {
				t.Fatalf("%v: %v is not refuted by %#v", start, k, err)
			}
		}
	})
	if held < 20 || failed < 20 {
		t.Errorf("only %d keys held and %d failed", held, failed)
	}
}

func endsInALoss(t gaps.Tableau, k Key, moves []gaps.Move) bool {
	for _, m := range moves {
		var allowed bool
		if k, allowed = k.After(t, m); !allowed {
			return false
		}
		t, _ = t.Play(m)
	}
	allowed, _ := k.Moves(t)
	return len(allowed) == 0 && !t.Won()
}

func TestCheckRefusesLinesThatMakeNoSense(t *testing.T) {
	start, _ := gaps.Deal(1, gaps.Book(), 7)
	five, six := card.New(5, card.Clubs), card.New(6, card.Clubs)
	for _, k := range []Key{
		{Twos: []gaps.Move{gaps.Redeal}},
		{Holds: []Hold{{}}},
		{Holds: []Hold{{Card: six, At: gaps.Place{Row: 4}, Until: five}}},
		{Holds: []Hold{{Card: six, Until: card.New(5, card.Hearts)}}},
		{Holds: []Hold{{Card: five, Until: six, Reaches: gaps.Place{Column: 3}}}},
		{Holds: []Hold{{Card: card.New(9, card.Clubs), Until: card.New(8, card.Clubs)}}},
		{Holds: make([]Hold, mostHolds+1)},
	} {
		err := k.Check(start.Tableau)
		if _, played := errors.AsType[*LosingOrder](err); err == nil || played {
			t.Errorf("%#v gives %v", k, err)
		}
	}
}
