package cli_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"testing"

	"github.com/patience/patience"
	wheelcoach "github.com/patience/patience/cartwheel/coach"
	gapscoach "github.com/patience/patience/gaps/coach"
)

// wantSameHint runs the hint command on a link. TestMain has put the program on the path.
func wantSameHint(t *testing.T, link string, move fmt.Stringer, reason string) {
	t.Helper()
	command := exec.Command("patience", "hint", link, "--aim", "coached", "--json")
	command.Env = append(command.Environ(), "PATIENCE_HOME="+t.TempDir())
	printed, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	var got struct{ Move, Reason string }
	if err := json.Unmarshal(printed, &got); err != nil {
		t.Fatal(err)
	}
	if got.Move != move.String() || got.Reason != reason {
		t.Errorf("%s:\nthe command gives %s: %s\nthe library gives %s: %s", link, got.Move, got.Reason, move, reason)
	}
}

func TestTheLibrarysGapsHintIsTheCommands(t *testing.T) {
	game, _ := patience.Gaps.Deal(1, "book")
	var coach gapscoach.Coach
	for range 12 {
		hint, err := coach.Hint(t.Context(), game.Seen, nil)
		if err != nil {
			t.Fatal(err)
		}
		wantSameHint(t, game.Link(), hint.Move, hint.Reason)
		game, _ = game.Play(hint.Move)
	}
}

func TestTheLibrarysCartwheelHintIsTheCommands(t *testing.T) {
	game, _ := patience.Cartwheel.Deal(1, "book")
	var coach wheelcoach.Coach
	for !game.Position.Won() {
		hint, err := coach.Hint(t.Context(), game.Position.Wheel, nil)
		if err != nil {
			t.Fatal(err)
		}
		if len(game.Moves)%40 == 0 || hint.Sure && len(game.Moves)%3 == 0 {
			wantSameHint(t, game.Link(), hint.Move, hint.Reason)
		}
		game, _ = game.Play(hint.Move)
	}
}
