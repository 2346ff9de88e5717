package layout_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/layout"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

func TestDeclared(t *testing.T) {
	for _, text := range []string{
		`{"rules":"basic","deal":7,"rows":[]}`,
		"```json\n{\n  // Sunday\n  'rules': 'basic',\n  \"deal\": \"7\",\n}\n```",
		`{"rows":[["2C"]], "deal": 7.0, "rules": "basic"}`,
	} {
		if rules, deal, err := layout.Declared(text); rules != "basic" || deal != 7 || err != nil {
			t.Errorf("%s: got %q, %d and %v", text, rules, deal, err)
		}
	}
	if rules, deal, err := layout.Declared("deal: 5\n" + small); rules != "" || deal != 0 || err != nil {
		t.Errorf("a title declared %q, %d and %v", rules, deal, err)
	}
	if _, _, err := layout.Declared(`{"deal":NaN}`); err == nil {
		t.Error("NaN was taken as a deal number")
	}
}

// Whatever the text, the readers give a layout that the rules accept, or a short message that is safe to print.
func FuzzLayout(f *testing.F) {
	for _, spellings := range []map[string]string{smallSpellings, wheelSpellings()} {
		for _, text := range spellings {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		rows, gapsErr := layout.Gaps(text)
		if _, err := gaps.New(rows, gaps.Book(), 0); gapsErr == nil && err != nil {
			t.Fatalf("read %v, but %v", rows, err)
		}
		piles, wheelErr := layout.Cartwheel(text)
		if wheelErr == nil {
			if _, err := cartwheel.New(piles[0], piles[1], cartwheel.Rules{}); err != nil {
				t.Fatalf("read %v, but %v", piles, err)
			}
		}
		_, _, namedErr := layout.Declared(text)
		for _, err := range []error{gapsErr, wheelErr, namedErr} {
			if err != nil && (strings.ContainsAny(err.Error(), "\x1b\r\n") || len(err.Error()) > 30_000) {
				t.Fatalf("the message is %q", err)
			}
		}
	})
}

// Files of the largest size, in the shapes that cost the readers most.
func BenchmarkLargestFile(b *testing.B) {
	for _, unit := range []string{"2C ", "2C\n", "x ", "x\n", ",", "2C,,", "[2C]", "rim 2C ", "- ", "\n", "]", "2]"} {
		text := "2C 3C 4C 5C " + strings.Repeat(unit, (layout.MaxBytes-12)/len(unit))
		b.Run(unit, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, gapsErr := layout.Gaps(text)
				if _, wheelErr := layout.Cartwheel(text); gapsErr == nil || wheelErr == nil {
					b.Fatal("it was read as a layout")
				}
			}
		})
	}
}
