package bot

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/survey"
)

// TestMain lets the test program be its own bot, so that the tests need no other.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "bot" {
		playAs(os.Args[2])
		return
	}
	os.Exit(m.Run())
}

func playAs(kind string) {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<20)
	var played []string
	for asked := 0; lines.Scan(); asked++ {
		if kind == "repeats" {
			fmt.Println("18@spoke")
			continue
		}
		var state struct{ Legal, Moves []string }
		if err := json.Unmarshal(lines.Bytes(), &state); err != nil || len(state.Moves) > 0 && !slices.Equal(state.Moves, played) {
			fmt.Println("told", state.Moves, err)
			continue
		}
		legal := state.Legal
		move := legal[rand.IntN(len(legal))]
		played = append(state.Moves, move)
		switch {
		case asked < 2:
			fmt.Print(move, "\r\n")
		case kind == "random":
			fmt.Printf("%q\n", move)
		case kind == "resigns":
			fmt.Println("resign")
		case kind == "illegal":
			fmt.Println("19@hub")
		case kind == "hangs":
			time.Sleep(time.Hour)
		case kind == "dies":
			os.Exit(3)
		case kind == "leaves":
			return
		case kind == "chatters":
			fmt.Print(strings.Repeat(legal[0]+"\n", 3))
		case kind == "floods":
			for {
				fmt.Print(strings.Repeat("x", 5000))
			}
		}
	}
}

func botOf(t testing.TB, kind string) *Bot {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	b := &Bot{Command: `"` + program + `" bot ` + kind, MoveTime: time.Minute}
	t.Cleanup(func() { _ = b.Close() })
	return b
}

func startOf(t testing.TB, name string, deal uint32) game.Position {
	g, _ := games.Find(name)
	start, err := g.Start(game.Setup{Deal: deal})
	if err != nil {
		t.Fatal(err)
	}
	return start
}

func TestOneProcessPlaysManyGames(t *testing.T) {
	b := botOf(t, "random")
	var processes []int
	for deal := uint32(1); deal <= 3; deal++ {
		now := startOf(t, "cartwheel", deal)
		moves, outcome, err := b.PlayOut(t.Context(), now)
		for _, move := range moves {
			step, _ := now.Play(move)
			now = step.After
		}
		if err != nil || outcome == game.Playing || now.Outcome() != outcome {
			t.Fatalf("deal %d is %s after %v: %v", deal, outcome, moves, err)
		}
		processes = append(processes, b.process.cmd.Process.Pid)
	}
	if len(slices.Compact(processes)) != 1 {
		t.Errorf("the processes were %v", processes)
	}
}

func TestABotThatResignsGoesOnToTheNextGame(t *testing.T) {
	b := botOf(t, "resigns")
	for _, want := range []int{2, 0} {
		moves, outcome, err := b.PlayOut(t.Context(), startOf(t, "gaps", 1))
		if len(moves) != want || outcome != game.Playing || err != nil {
			t.Errorf("the game is %s after %v: %v", outcome, moves, err)
		}
	}
}

func TestEachBreachIsNamedWithItsDeal(t *testing.T) {
	for kind, want := range map[string]string{
		"illegal":  `deal 7, move 3: the player answered "19@hub"`,
		"dies":     "deal 7, move 3: the player failed without answering (exit status 3)",
		"leaves":   "deal 7, move 3: the player ended without answering; one process plays many games",
		"repeats":  `deal 7, move 2: the player answered "18@spoke" again; it must send just one line`,
		"chatters": "deal 7, move 3: the player sent more than one line",
		"floods":   "deal 7, move 3: the player sent a line longer than the limit of 1024 bytes",
		"hangs":    "the player gave no answer within 300ms",
	} {
		b := botOf(t, kind)
		if kind == "hangs" {
			b.MoveTime = 300 * time.Millisecond
		}
		_, _, err := b.PlayOut(t.Context(), startOf(t, "cartwheel", 7))
		if _, ok := errors.AsType[*survey.Fault](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", kind, err, want)
		}
		<-b.process.exited // it is not left running
	}
}

func TestAnInterruptionIsNoFaultOfTheBot(t *testing.T) {
	b := botOf(t, "hangs")
	b.MoveTime = 0
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(100*time.Millisecond, cancel)
	if _, _, err := b.PlayOut(ctx, startOf(t, "gaps", 1)); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}
