package coach_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
)

type game struct {
	gaps.Position
	seen []gaps.Tableau
}

func begin(p gaps.Position) *game { return &game{p, []gaps.Tableau{p.Tableau}} }

func (g *game) play(t *testing.T, m gaps.Move) {
	t.Helper()
	var err error
	if g.Position, err = g.Play(m); err != nil {
		t.Fatalf("%v in %v: %v", m, g.Position, err)
	}
	g.seen = append(g.seen, g.Tableau)
}

func deal(number uint32, name string, ranks int) *game {
	rules, _ := gaps.ParseRules(name)
	p, _ := gaps.Deal(number, rules, ranks)
	return begin(p)
}

func layout(t *testing.T, text string) *game {
	t.Helper()
	var rows [][]card.Card
	for line := range strings.SplitSeq(text, "/") {
		var row []card.Card
		for word := range strings.FieldsSeq(line) {
			c, _ := card.Parse(word)
			row = append(row, c)
		}
		rows = append(rows, row)
	}
	p, err := gaps.New(rows, gaps.Book(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return begin(p)
}

func TestHintsEndEveryGameAndKeepToASureWin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	outcomes := map[bool]int{}
	for i := range uint32(72) {
		g := deal(i+1, gaps.RuleSets()[i%6], 5+int(i%3))
		keepPlan, ownMoves := i/6%2 == 0, int(i/12%2)*random.IntN(10)
		for ; ownMoves > 0 && !g.Blocked(); ownMoves-- {
			m, _ := coach.Random(g.seen, random)
			g.play(t, m)
		}
		byHintsAlone := len(g.seen) == 1
		c := coach.Coach{Brief: true}
		var plan []gaps.Move
		var last coach.Hint
		for promised := false; len(g.Moves()) > 0; {
			hint, err := c.Hint(t.Context(), g.seen, plan)
			if err != nil || promised && !hint.Sure || hint.Reason == "" || len(g.seen) > 600 {
				t.Fatalf("game %d, move %d: %+v, %v", i, len(g.seen), hint, err)
			}
			if promised && hint.Move != last.Plan[0] {
				t.Fatalf("game %d, move %d: %v leaves the plan %v", i, len(g.seen), hint.Move, last.Plan)
			}
			if end, _ := g.Replay(append([]gaps.Move{hint.Move}, hint.Plan...)); hint.Sure && !end.Won() {
				t.Fatalf("game %d: %+v does not win", i, hint)
			}
			g.play(t, hint.Move)
			if byHintsAlone && slices.Index(g.seen, g.Tableau) < len(g.seen)-1 {
				t.Fatalf("game %d: move %d goes back to %v", i, len(g.seen)-1, g.Position)
			}
			last = hint
			promised = hint.Sure
			if keepPlan {
				plan = hint.Plan
			}
		}
		outcomes[g.Won()]++
	}
	if outcomes[true] < 45 || outcomes[false] == 0 {
		t.Errorf("won %d and lost %d", outcomes[true], outcomes[false])
	}
}

func TestMovingATwoToAndFroDoesNotCostTheWin(t *testing.T) {
	g := deal(15, "one-deal", 7)
	for word := range strings.FieldsSeq("7H 6H 3H 3D 4S 5S 7H 2D@2 2D@4 2D@2 2D@4") {
		m, _ := gaps.ParseMove(word)
		g.play(t, m)
	}
	for c := new(coach.Coach); !g.Won(); {
		hint, err := c.Hint(t.Context(), g.seen, nil)
		if err != nil || !hint.Sure {
			t.Fatalf("move %d: %+v, %v", len(g.seen), hint, err)
		}
		g.play(t, hint.Move)
	}
}

func TestGamesThatLookAlikeGetTheSameHint(t *testing.T) {
	for number := uint32(1); number <= 8; number++ {
		g := deal(number, "montana", 6)
		twin, _ := gaps.New(g.Cards(), g.Rules(), number+1000)
		ours, _ := g.Play(gaps.Redeal)
		if theirs, _ := twin.Play(gaps.Redeal); ours.Tableau == theirs.Tableau {
			t.Fatal("the twins should differ in their redeal")
		}
		first, _ := new(coach.Coach).Hint(t.Context(), g.seen, nil)
		second, _ := new(coach.Coach).Hint(t.Context(), begin(twin).seen, nil)
		if !reflect.DeepEqual(first, second) {
			t.Errorf("deal %d: %+v and %+v", number, first, second)
		}
	}
}

func TestAPlanIsFollowedOnlyWhileItReplays(t *testing.T) {
	g := layout(t, "2C 3C -- 4C / 2H 3H -- 4H / 2S 3S 4S -- / 2D 3D 4D --")
	clubs, hearts := gaps.Follow(card.New(4, card.Clubs)), gaps.Follow(card.New(4, card.Hearts))
	for _, c := range []struct {
		plan, want []gaps.Move
	}{
		{[]gaps.Move{clubs, hearts}, []gaps.Move{clubs}},
		{[]gaps.Move{hearts, clubs}, []gaps.Move{hearts}},
		{[]gaps.Move{gaps.Redeal}, []gaps.Move{clubs, hearts}},
		{[]gaps.Move{clubs, clubs}, []gaps.Move{clubs, hearts}},
	} {
		hint, err := (&coach.Coach{Brief: true}).Hint(t.Context(), g.seen, c.plan)
		if err != nil || !hint.Sure || !slices.Contains(c.want, hint.Move) || hint.Reason != "leads to a win without the redeal, in 2 moves" {
			t.Errorf("with the plan %v: %+v, %v", c.plan, hint, err)
		}
	}
}

func TestNoHintIsGivenWhenOverOrCancelled(t *testing.T) {
	c := coach.Coach{Brief: true}
	won := layout(t, "2C 3C 4C -- / 2H 3H 4H -- / 2S 3S 4S -- / 2D 3D 4D --")
	if _, err := c.Hint(t.Context(), won.seen, nil); !errors.Is(err, coach.ErrGameOver) {
		t.Errorf("a won game gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := deal(1, "book", 13)
	if _, err := c.Hint(ctx, g.seen, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled hint gave %v", err)
	}
	if hint, _ := c.Hint(t.Context(), g.seen, nil); !hint.Sure {
		t.Errorf("the cancelled thought was remembered: %+v", hint)
	}
}

func TestARowWithNoRunIsWorthMoreThanItsCards(t *testing.T) {
	const rest = " 5C 5H 5S 6C 7C 8C 9C TC JC / "
	tail := func(suit string) string { return strings.ReplaceAll(" 6x 7x 8x 9x Tx Jx Qx Kx", "x", suit) }
	chance := func(firstRow string) float64 {
		return coach.Chance(layout(t, firstRow+rest+"2H 3H -- 4H QC"+tail("H")+" / 2S 3S -- 4S KC"+tail("S")+" / 2D 3D -- 4D 5D"+tail("D")).Tableau)
	}
	if open, closed := chance("4C 2C 3C --"), chance("2C 3C 4C --"); open < closed+0.15 {
		t.Errorf("runs of 0 2 2 2 are given %.2f, and 3 2 2 2 are given %.2f", open, closed)
	}
}

func TestPlainPlayersEndEveryGame(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range uint32(120) {
		g := deal(i+1, gaps.RuleSets()[i%6], 4+int(i%10))
		for len(g.Moves()) > 0 {
			m, ok := coach.Book(g.seen)
			if i/6%2 == 0 {
				m, ok = coach.Random(g.seen, random)
			}
			if !ok || len(g.seen) > 5000 {
				t.Fatalf("game %d is stuck after %d moves at %v", i, len(g.seen), g.Position)
			}
			g.play(t, m)
		}
	}
}

func TestBookLengthensARunFirstAndAvoidsAGapBehindAKing(t *testing.T) {
	for text, want := range map[string]string{
		"3H -- 4C 3C / 2C -- 2H 4H / 2S 3S 4S -- / 2D 3D 4D --": "3C",
		"3H -- 4C 4H / 3C -- 2H 2C / 2S 3S 4S -- / 2D 3D 4D --": "4C",
	} {
		if m, _ := coach.Book(layout(t, text).seen); m.String() != want {
			t.Errorf("%s: %v, want %s", text, m, want)
		}
	}
}

func TestEaseRunsFromALostTableauToAnObviousOne(t *testing.T) {
	for text, want := range map[string]int{
		"2C 3C -- 4C / 2H 3H -- 4H / 2S 3S 4S -- / 2D 3D 4D --": 100,
		"2C 4C -- 3C / 2H 3H 4H -- / 2S 3S 4S -- / 2D 3D 4D --": 0,
	} {
		if got := coach.Ease(t.Context(), layout(t, text).Tableau); got != want {
			t.Errorf("%s: %d, want %d", text, got, want)
		}
	}
}
