package board

import (
	"slices"
	"testing"

	"github.com/patience/patience/gaps"
)

func TestABoardFollowsThePlainRules(t *testing.T) {
	random := Random(1)
	for _, name := range gaps.RuleSets() {
		rules, _ := gaps.ParseRules(name)
		rules.Redeals = 0
		for _, ranks := range []int{4, 7, gaps.MaxRanks} {
			for deal := range uint32(10) {
				p, err := gaps.Deal(1_000_000_001+deal, rules, ranks)
				if err != nil {
					t.Fatal(err)
				}
				playAlongside(t, p, &random)
			}
		}
	}
}

func playAlongside(t *testing.T, p gaps.Position, random *Random) {
	start := Pack(p.Tableau)
	b := start
	for range 200 {
		steps := b.Legal(nil)
		got, want := slices.Sorted(slices.Values(Moves(steps))), slices.Sorted(slices.Values(p.Moves()))
		if b.Won() != p.Won() || !p.Won() && !slices.Equal(got, want) {
			t.Fatalf("%v under %v: the board has %v (won: %t), and the rules have %v", p, p.Rules(), got, b.Won(), want)
		}
		if start.With(&b.Cell) != Pack(p.Tableau) {
			t.Fatalf("%v: the board's cards are elsewhere", p)
		}
		if p.Won() || len(steps) == 0 {
			return
		}
		s := steps[random.Below(len(steps))]
		b.Play(s)
		p, _ = p.Play(s.Move())
	}
}
