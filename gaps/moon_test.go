package gaps_test

import (
	"strings"
	"testing"

	"github.com/patience/patience/gaps"
)

func TestRulesHaveOneSpelling(t *testing.T) {
	for name, want := range map[string]string{
		"spaces":                         "book+redeals=2+any-time+random-gaps",
		"Spaces+redeals=3":               "addiction",
		"montana+fixed-suits":            "book+redeals=2+any-time+fixed-suits",
		"blue-moon+fixed-suits":          "blue-moon",
		"red-moon+random-gaps+redeals=0": "red-moon+redeals=0+random-gaps",
	} {
		if got := must(gaps.ParseRules(name)).String(); got != want {
			t.Errorf("%s is spelled %s, not %s", name, got, want)
		}
	}
}

func TestAMoonLayoutHasItsAces(t *testing.T) {
	const layout = "AD 2D 3D 4D -- / AC 2C 3C -- 4C / AS 2S 3S 4S -- / AH 2H 3H 4H --"
	blue := must(gaps.ParseRules("blue-moon"))
	start := must(gaps.New(rowsOf(layout), blue, 1))
	if start.String() != layout || start.Ranks() != 4 || !must(start.Play(must(gaps.ParseMove("4C")))).Won() {
		t.Errorf("got %v with %d ranks", start, start.Ranks())
	}
	for _, c := range []struct {
		rules        gaps.Rules
		layout, want string
	}{
		{gaps.Book(), layout, "is for the rules blue-moon or red-moon, not book"},
		{blue, strings.Replace(layout, "AS", "--", 1), "row 3 does not"},
		{blue, strings.Replace(layout, "AS", "AD", 1), "AD heads both row 1 and row 3"},
		{blue, strings.Replace(layout, "4S --", "4S", 1), "row 3 has 4 places, but row 1 has 5"},
		{gaps.Rules{Moon: gaps.RedMoon}, layout, "with FixedSuits"},
	} {
		if _, err := gaps.New(rowsOf(c.layout), c.rules, 1); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s under %v: got %v, want %q", c.layout, c.rules, err, c.want)
		}
	}
}
