package cartwheel_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

// everyStep checks a law at each move of random games, played to the end under any rules.
func everyStep(t *testing.T, law func(t *rapid.T, before cartwheel.Position, move cartwheel.Move, after cartwheel.Position)) {
	rapid.Check(t, func(t *rapid.T) {
		rules := must(cartwheel.ParseRules(rapid.SampledFrom(cartwheel.RuleSets()).Draw(t, "rules")))
		rules.StrictHeap = rapid.Bool().Draw(t, "strict-heap")
		for p := cartwheel.Deal(rapid.Uint32Min(1).Draw(t, "deal"), rules); len(p.Moves()) > 0; {
			move := rapid.SampledFrom(p.Moves()).Draw(t, "move")
			after := must(p.Play(move))
			law(t, p, move, after)
			p = after
		}
	})
}

func TestNoCardIsLostOrDoubled(t *testing.T) {
	want := slices.Sorted(slices.Values(slices.Repeat(card.Pack(card.King), 2)))
	everyStep(t, func(t *rapid.T, _ cartwheel.Position, _ cartwheel.Move, p cartwheel.Position) {
		cards := slices.Concat(p.Rim(), p.Heap(), p.Hub(), p.Pack())
		for _, c := range card.Pack(card.King) {
			if c.Rank() <= p.Spoke(c.Suit()) {
				cards = append(cards, c)
			}
		}
		cards = slices.DeleteFunc(cards, func(c card.Card) bool { return c == card.None })
		slices.Sort(cards)
		if !slices.Equal(cards, want) {
			t.Fatalf("the cards are %v", cards)
		}
	})
}

func TestAnUndoneMovePlaysTheSameAgain(t *testing.T) {
	everyStep(t, func(t *rapid.T, before cartwheel.Position, move cartwheel.Move, after cartwheel.Position) {
		// These are a caller's copies, which must not reach the position.
		for _, cards := range [][]card.Card{before.Rim(), before.Heap(), before.Hub(), before.Pack()} {
			clear(cards)
		}
		if must(before.Play(must(cartwheel.ParseMove(move.String())))) != after {
			t.Fatalf("%v gave two different positions", move)
		}
	})
}

func TestExactlyTheListedMovesPlay(t *testing.T) {
	everyStep(t, func(t *rapid.T, _ cartwheel.Position, _ cartwheel.Move, p cartwheel.Position) {
		var playable []cartwheel.Move
		for move := range cartwheel.Build(cartwheel.Heap, cartwheel.Spoke) + 3 {
			if _, err := p.Play(move); err == nil {
				playable = append(playable, move)
			}
		}
		if listed := slices.Sorted(slices.Values(p.Moves())); !slices.Equal(listed, playable) {
			t.Fatalf("the wheel lists %v but plays %v", listed, playable)
		}
		if p.Lost() != (!p.Won() && len(playable) == 0) {
			t.Fatalf("the game is won %t and lost %t with the moves %v", p.Won(), p.Lost(), playable)
		}
	})
}

func TestTheHubIsBuiltDown(t *testing.T) {
	everyStep(t, func(t *rapid.T, _ cartwheel.Position, _ cartwheel.Move, p cartwheel.Position) {
		hub := p.Hub()
		for i, c := range hub[1:] {
			if c.Rank()%card.King+1 != hub[i].Rank() {
				t.Fatalf("the Hub is %v", hub)
			}
		}
	})
}

func TestTheWheelKnowsWhatIsUnseenButNotItsOrder(t *testing.T) {
	everyStep(t, func(t *rapid.T, _ cartwheel.Position, _ cartwheel.Move, p cartwheel.Position) {
		sorted := slices.Sorted(slices.Values(p.Pack()))
		if imagined := must(p.Imagine(sorted)); imagined.Wheel != p.Wheel || !slices.Equal(imagined.Pack(), p.Unseen()) {
			t.Fatalf("the pack is %v, but the unseen cards are %v", p.Pack(), p.Unseen())
		}
	})
}
