package games_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/patience/patience/internal/games"
)

// Links and histories name puzzles by number. More may be added after these, with a line of their own.
func TestPuzzlesNeverChange(t *testing.T) {
	for _, frozen := range []struct {
		game        string
		first, last int
		hash        string
	}{
		{"gaps", 1, 1004, "92fe6fe784f2be84c03f2f386723a3f3f5f242aa555522cca92387d291224dd0"},
		{"cartwheel", 1, 203, "bac5e2551d209a13bd453e86fa62a6b9378d1f9a61a0f9bb3b753c4d80eb9862"},
		{"gaps", 1005, 1012, "6e4740dea355690444e140d2569086db820aaabd438f4ba7173ff6c1c7b94d64"},
		{"cartwheel", 204, 214, "f2eef2676412f0370ba250b315bca1ec93994e8d4a0c410c4a6ce0c6c12bb993"},
	} {
		g, _ := games.Find(frozen.game)
		hash := sha256.New()
		for number := frozen.first; number <= frozen.last; number++ {
			p, err := g.Puzzles().Get(number) // which replays it to a win
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintln(hash, p.Number, p.Level, p.Setup.Rules, p.Setup.Deal, p.Moves, p.Solution)
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)); got != frozen.hash {
			t.Errorf("%s: puzzles %d to %d have changed: their hash is %s", frozen.game, frozen.first, frozen.last, got)
		}
	}
}
