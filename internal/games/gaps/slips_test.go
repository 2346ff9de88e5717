package gaps

import (
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

func TestBlameNeedsNoKey(t *testing.T) {
	start, _ := Game{}.Start(game.Setup{Deal: 4})
	for _, move := range strings.Fields("TS 3D 8S KS 2C@1 4H JC KH") {
		step, _ := start.Play(move)
		start = step.After
	}
	// A line that stops short of the win has no key.
	blamed := new(gapsCoach).Blame(t.Context(), start, "4C", []string{"5C"})
	if got, want := words.Say(blamed.Fact), "In the win, 4♣ waits until 5♣ has gone to row 4, column 12."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
