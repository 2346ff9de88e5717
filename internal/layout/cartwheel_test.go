package layout_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/layout"
)

var (
	wheel     = cartwheel.Deal(1, cartwheel.Rules{})
	rim, pack = spell([][]card.Card{wheel.Rim()}), spell([][]card.Card{wheel.Pack()})
)

// each writes every card of a list in a format that is given its number and its name.
func each(format, cards string) string {
	var text strings.Builder
	for i, name := range strings.Fields(cards) {
		fmt.Fprintf(&text, format, i+1, name)
	}
	return text.String()
}

func wheelSpellings() map[string]string {
	columns := "Rim,Pack\n"
	for i, name := range strings.Fields(pack) {
		if i < cartwheel.RimSize {
			columns += strings.Fields(rim)[i]
		}
		columns += "," + name + "\n"
	}
	quoted := func(cards string) string { return `["` + swap(cards, " ", `","`) + `"]` }
	return map[string]string{
		"two lines":      rim + "\n" + pack,
		"slash":          rim + " / " + pack,
		"one list":       rim + " " + pack,
		"labelled":       "The Cartwheel, as dealt\nHub: AS\nSpokes: AC AH AD\nRim (18 cards): " + rim + "\nPack, next card first:\n" + pack[:120] + "\n" + pack[120:],
		"pack first":     "pack " + pack + "\nrim " + rim,
		"on one line":    "rim: " + rim + "; pack: " + pack,
		"titled":         "A fresh pack\n" + rim + "\n" + pack,
		"symbols":        swap(rim+"\r\n"+pack, "T", "10", "H", "♥️", "S", "♤", " ", ";"),
		"numbered":       "Rim: " + each("%d. %s  ", rim) + "\nPack\n" + each("%d %s\n", pack),
		"in two columns": columns,
		"JSON":           `{"game":"cartwheel","rim":` + quoted(rim) + `,"pack":` + quoted(pack) + "}",
		"nested JSON":    "[" + quoted(rim) + "," + quoted(pack) + "]",
		"flat JSON":      quoted(rim + " " + pack),
		"nearly JSON":    `{rim: ` + quoted(rim) + `, pack: ` + quoted(pack) + "}",
	}
}

func TestCartwheelSpellings(t *testing.T) {
	for name, text := range wheelSpellings() {
		if piles, err := layout.Cartwheel(text); err != nil || spell(piles) != rim+" / "+pack {
			t.Errorf("%s: got %s, %v from\n%s", name, spell(piles), err, text)
		}
	}
}

func TestCartwheelFaults(t *testing.T) {
	first := rim[:2]
	for text, want := range map[string][]string{
		"rim: " + rim[3:] + "\npack: " + pack:            {"the rim has 17 cards, not 18; " + first + " is missing"},
		"rim: ZZ" + rim[2:] + "\npack: " + pack:          {`rim place 1: "ZZ" is not a card; ` + first + " is missing"},
		"--" + rim[2:] + "\n" + pack + " AS " + pack[:2]: {"rim place 1 is empty", "the pack has 84 cards, not 82", "pack card 83: AS is already at", "pack card 84: " + pack[:2] + " is already at"},
		`{"rim":[]}`: {`needs both a "rim" and a "pack"`},
	} {
		_, err := layout.Cartwheel(text)
		for _, part := range want {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("got %v, want %q", err, part)
			}
		}
	}
}
