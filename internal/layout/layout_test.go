package layout_test

import (
	"strings"
	"testing"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/layout"
)

func TestDeclared(t *testing.T) {
	for _, text := range []string{
		`{"rules":"basic","deal":7,"rows":[]}`,
		"```json\n{\n  // Sunday\n  'rules': 'basic',\n  \"deal\": \"7\",\n}\n```",
		`{"rows":[["2C"]], "deal": 7.0, "rules": "basic"}`,
	} {
		if d, err := layout.Declared(text); d != (layout.Declaration{Rules: "basic", Deal: 7}) || err != nil {
			t.Errorf("%s: got %v and %v", text, d, err)
		}
	}
	if d, err := layout.Declared("deal: 5\n2C 3C"); d != (layout.Declaration{}) || err != nil {
		t.Errorf("a title declared %v and %v", d, err)
	}
	if d, _ := layout.Declared(`{"redeals_left":0,"from":{"x":1,"deal":9}}`); d.RedealsLeft == nil || *d.RedealsLeft != 0 || d.Deal != 0 {
		t.Errorf("got %v", d)
	}
	if _, err := layout.Declared(`{"deal":NaN}`); err == nil {
		t.Error("NaN was taken as a deal number")
	}
}

func TestCards(t *testing.T) {
	for text, want := range map[string]string{
		"Row 1: 10h, qs\n2. -- A♥ / ten of clubs": "TH QS -- AH TC",
		"--9S10♥4h": "-- 9S TH 4H",
		"ZZ 9S":     `card 1: "ZZ" is not a card`,
		"9 4H":      `card 1: "9" is not a card`,
	} {
		cards, err := layout.Cards(text)
		if got := layout.Spell(cards); err == nil && got != want || err != nil && err.Error() != want {
			t.Errorf("%q: got %s and %v", text, got, err)
		}
	}
}

// Files of the largest size, in the shapes that cost the readers most.
func BenchmarkLargestFile(b *testing.B) {
	for _, unit := range []string{"2C ", "2C\n", "x ", "x\n", ",", "2C,,", "[2C]", "rim 2C ", "- ", "\n", "]", "2]"} {
		text := "2C 3C 4C 5C " + strings.Repeat(unit, (layout.MaxBytes-12)/len(unit))
		b.Run(unit, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, g := range games.All() {
					if _, err := g.ReadLayout(text); err == nil {
						b.Fatal("it was read as a layout")
					}
				}
			}
		})
	}
}
