package play_test

import (
	"slices"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/title"
)

func TestRulesAreShownByTheirTitles(t *testing.T) {
	about := must(games.Find("gaps")).About()
	for rules, want := range map[string]string{
		"book":                       "Gaps, book rules",
		"blue-moon+redeals=1":        "Gaps, Blue Moon rules, 1 redeal",
		"book+redeals=2+locked-twos": "Gaps, book rules, 2 redeals, locked 2s",
	} {
		if got := title.Rules(about, rules, 13); got != want {
			t.Errorf("%s is shown as %q", rules, got)
		}
	}
	for _, set := range about.RuleSets {
		if set.Title == "" || set.Name == "addiction" && !slices.Equal(set.Has, []string{"redeals=3", "any-time", "random-gaps"}) {
			t.Errorf("the menus are told %+v", set)
		}
	}
}

func TestTheWayBackIsOfferedBesideWhateverElseIsSaid(t *testing.T) {
	const stuck, won = "3C 2C 4C -- / 3H 2H 4H -- / 3S 2S 4S -- / 3D 2D 4D --", "2C 3C 4C -- / 2H 3H 4H -- / 2S 3S 4S -- / 2D 3D 4D --"
	for _, layout := range []string{stuck, won} {
		p := opening(t, "1.gaps.book.1", "7H")
		p.do(protocol.Command{Do: protocol.Open, Setup: game.Setup{Game: "gaps"}, Text: layout, Sure: true})
		p.take(p.Scene().Prompt, "Back to your game")
		if p.Scene().Setup.Deal != 1 || p.Scene().Moves != 1 {
			t.Errorf("%s led back to %v", layout, p.Scene().Title)
		}
	}
}
