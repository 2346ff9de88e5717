package puzzle

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"github.com/patience/patience/internal/games"
)

// A day's puzzle depends on how many there are at its level, so a new puzzle must join no level's list.
func TestNoDaysPuzzleEverChanges(t *testing.T) {
	frozen := map[string]string{"gaps": "fb5287ec6f12d761", "cartwheel": "7a6c998022a4713f"}
	for _, g := range games.All() {
		c, hash := catalogue(g), sha256.New()
		for day := range 3650 {
			fmt.Fprintln(hash, c.OfTheDay(time.Date(2026, 1, 1+day, 12, 0, 0, 0, time.UTC)))
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != frozen[g.About().Name] {
			t.Errorf("the puzzles of the day for %s have changed: their hash is %s", g.About().Name, got)
		}
	}
}
