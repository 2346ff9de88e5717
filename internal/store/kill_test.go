package store_test

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

var kills = flag.Int("kills", 12, "how many times to kill a process that is saving")

const victimHome = "PATIENCE_TEST_VICTIM_HOME"

// playUntilKilled does little but save, and shows each move once it is saved, as a face does.
func playUntilKilled(t *testing.T, dir string) {
	s := open(t, dir)
	for game := s.InHand(""); ; {
		if game == nil || len(game.Moves()) == 12 || len(game.Position().Legal()) == 0 {
			game = deal(t, "cartwheel", rand.Uint32()|1)
		}
		check(t, s.SaveTable(playOn(t, game, 1, rand.Uint64())))
		fmt.Println(game.Record().ID, strings.Join(game.Moves(), " "))
	}
}

func TestAKillLosesNothingThatWasShown(t *testing.T) {
	if dir := os.Getenv(victimHome); dir != "" {
		playUntilKilled(t, dir)
	}
	dir := t.TempDir()
	shown := map[string][]string{}
	for range *kills {
		victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		victim.Env = append(os.Environ(), victimHome+"="+dir)
		out, err := victim.StdoutPipe()
		check(t, err)
		check(t, victim.Start())
		var last []string
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if last == nil {
				time.AfterFunc(rand.N(10*time.Millisecond), func() { _ = victim.Process.Kill() })
			}
			last = strings.Fields(lines.Text())
			shown[last[0]] = last[1:]
		}
		if err := victim.Wait(); err == nil || last == nil {
			t.Fatalf("the victim was not killed at work: %v", err)
		}
		s := open(t, dir)
		kept := map[string][]string{}
		for _, r := range stored(t, s) {
			kept[r.ID] = r.Moves
		}
		for id, moves := range shown {
			if len(kept[id]) < len(moves) || !slices.Equal(kept[id][:len(moves)], moves) {
				t.Fatalf("game %s showed %v, but the store has %v", id, moves, kept[id])
			}
		}
		if hand, problems := s.InHand(""), s.Problems(); hand == nil || len(problems) > 0 {
			t.Fatalf("in hand: %v; problems: %v", hand, problems)
		}
	}
	t.Logf("%d kills over %d games", *kills, len(shown))
}
