package games_test

import (
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
)

const blueMoon = `AC 6H -- QS 2D 4S TH 2H QD 3C -- 8S 8D JH
AS KS 2S 3S 4D 9C 3H 3D 4C 8H KD JC 6D KH
AD TC 4H -- KC 5S 6C 6S 9D JS 8C 7S 2C --
AH QH QC 5C 7C 7D TS 9S 5D TD 5H 7H 9H JD`

func TestAPastedMoonLayoutBringsItsRules(t *testing.T) {
	gaps := must(games.Find("gaps"))
	for form, want := range map[string]string{"": "blue-moon", "book": "blue-moon", "red-moon+redeals=0": "red-moon+redeals=0"} {
		if got := must(games.ReadPasted(gaps, blueMoon, game.Setup{Rules: form})).Setup().Rules; got != want {
			t.Errorf("with %q in the form, the rules are %s", form, got)
		}
	}
	aceless := strings.NewReplacer("AC ", "", "AS ", "", "AD ", "", "AH ", "").Replace(blueMoon)
	if _, err := games.ReadPasted(gaps, aceless, game.Setup{Rules: "blue-moon"}); err == nil {
		t.Error("a layout without aces was taken for a Moon game")
	}
}

func TestAMoonGameExplainsItsAces(t *testing.T) {
	start := open(game.Setup{Game: "gaps", Rules: "blue-moon", Deal: 1}).Position()
	for id, want := range map[string]string{
		"r2c0": "A♠ heads its row, and never moves",
		"r2c2": "2♠ goes after A♠, but K♠ is there",
	} {
		if _, err := start.Attempt(id, ""); err == nil || err.Error() != want {
			t.Errorf("a tap on %s: got %v, want %s", id, err, want)
		}
	}
	if view := start.View(game.Aids{}); view.Place("r2c2").Lower != "r2c0" || view.Place("r2c0").Higher != "r2c2" {
		t.Errorf("A♠ and 2♠ are not neighbours: %+v", view.Place("r2c2"))
	}
}
