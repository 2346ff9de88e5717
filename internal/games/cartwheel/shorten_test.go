package cartwheel

import (
	"slices"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

func TestShortenSavesTurnsAndClaimsNoProofWhileOneIsLeft(t *testing.T) {
	for _, rules := range []string{"book", "pack-first", "book+strict-heap"} {
		p, _ := Game{}.Start(game.Setup{Rules: rules, Deal: 1})
		win := Game{}.NewSolver().Solve(t.Context(), p, search.Limits{Nodes: 200_000}).Moves
		short, proved := Game{}.Shorten(t.Context(), p, win, search.Limits{Nodes: 30_000})
		if len(short) > len(win) || rules == "book" && len(short) == len(win) || proved == slices.Contains(short, "turn") {
			t.Errorf("%s: from %d moves to %d (proved: %t)", rules, len(win), len(short), proved)
		}
		for _, move := range short {
			step, err := p.Play(move)
			if err != nil {
				t.Fatal(err)
			}
			p = step.After
		}
		if p.Outcome() != game.Won {
			t.Errorf("%s: %v does not win", rules, short)
		}
	}
}
