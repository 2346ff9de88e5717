package gaps_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

// everyStep checks a law at each move of random games, under any rules and ranks.
func everyStep(t *testing.T, law func(t *rapid.T, before gaps.Position, move gaps.Move, after gaps.Position)) {
	rapid.Check(t, func(t *rapid.T) {
		option := func(name string) bool { return rapid.Bool().Draw(t, name) }
		rules := gaps.Rules{
			Redeals: rapid.IntRange(0, 4).Draw(t, "redeals"), AnyTime: option("any-time"),
			RandomGaps: option("random-gaps"), LockedTwos: option("locked-twos"), FixedSuits: option("fixed-suits"),
		}
		if must(gaps.ParseRules(rules.String())) != rules {
			t.Fatalf("%v does not read back", rules)
		}
		p := must(gaps.Deal(rapid.Uint32Min(1).Draw(t, "deal"), rules, rapid.IntRange(gaps.MinRanks, gaps.MaxRanks).Draw(t, "ranks")))
		for step := 0; step < 150 && len(p.Moves()) > 0; step++ {
			move := rapid.SampledFrom(p.Moves()).Draw(t, "move")
			after := must(p.Play(move))
			law(t, p, move, after)
			p = after
		}
	})
}

func TestNoCardIsLostOrDoubled(t *testing.T) {
	everyStep(t, func(t *rapid.T, _ gaps.Position, _ gaps.Move, after gaps.Position) {
		want := card.Pack(card.Rank(after.Ranks()))
		clear(want[:4]) // the aces are the gaps
		if got := slices.Sorted(slices.Values(slices.Concat(after.Cards()...))); !slices.Equal(got, want) {
			t.Fatalf("the cards are %v", after)
		}
	})
}

func TestAnUndoneMovePlaysTheSameAgain(t *testing.T) {
	everyStep(t, func(t *rapid.T, before gaps.Position, move gaps.Move, after gaps.Position) {
		before.Cards()[0][0] = card.None // a caller's copy, which must not reach the position
		if again := must(before.Play(must(gaps.ParseMove(move.String())))); again != after {
			t.Fatalf("%v gave %v and then %v", move, after, again)
		}
	})
}

func TestExactlyTheListedMovesPlay(t *testing.T) {
	everyStep(t, func(t *rapid.T, _ gaps.Position, _ gaps.Move, p gaps.Position) {
		var playable []gaps.Move
		for code := range 256 {
			if _, err := p.Play(gaps.Move(code)); err == nil {
				playable = append(playable, gaps.Move(code))
			}
		}
		if listed := slices.Sorted(slices.Values(p.Moves())); !slices.Equal(listed, playable) {
			t.Fatalf("%v lists %v but plays %v", p, listed, playable)
		}
		if p.Lost() != (!p.Won() && len(playable) == 0) || p.Won() && len(playable) > 0 {
			t.Fatalf("%v is won %t and lost %t with the moves %v", p, p.Won(), p.Lost(), playable)
		}
	})
}

func TestACardMovesOnlyToTheGapThatTakesIt(t *testing.T) {
	everyStep(t, func(t *rapid.T, before gaps.Position, move gaps.Move, after gaps.Position) {
		if move == gaps.Redeal {
			return
		}
		c := move.Card()
		from, _ := before.Find(c)
		to, _ := after.Find(c)
		fits := c.Rank() == card.Two && to.Column == 0 ||
			before.At(gaps.Place{Row: to.Row, Column: to.Column - 1}) == card.New(c.Rank()-1, c.Suit())
		want := before.Cards()
		want[from.Row][from.Column], want[to.Row][to.Column] = want[to.Row][to.Column], c
		if !fits || before.At(to) != card.None || !slices.EqualFunc(want, after.Cards(), slices.Equal) {
			t.Fatalf("%v took %v to %v", move, before, after)
		}
	})
}

func TestARedealKeepsTheRunsAndCountsThemAfresh(t *testing.T) {
	everyStep(t, func(t *rapid.T, before gaps.Position, move gaps.Move, after gaps.Position) {
		for row, run := range after.Runs() {
			if cards := after.Cards()[row]; run != countRun(cards, after.Rules().FixedSuits, row) {
				t.Fatalf("%v does not begin with a run of %d", cards, run)
			}
		}
		if move != gaps.Redeal {
			return
		}
		if after.RedealsLeft() != before.RedealsLeft()-1 || !before.Rules().AnyTime && !before.Blocked() {
			t.Fatalf("%v was redealt against the rules", before)
		}
		for row, run := range before.Runs() {
			cards := after.Cards()[row]
			if !slices.Equal(cards[:run], before.Cards()[row][:run]) || !after.Rules().RandomGaps && cards[run] != card.None {
				t.Fatalf("%v was redealt as %v", before, after)
			}
		}
	})
}

func countRun(cards []card.Card, fixedSuits bool, row int) int {
	if cards[0].Rank() != card.Two || fixedSuits && int(cards[0].Suit()) != row {
		return 0
	}
	run := 1
	for cards[run].Suit() == cards[0].Suit() && cards[run].Rank() == cards[run-1].Rank()+1 {
		run++
	}
	return run
}
