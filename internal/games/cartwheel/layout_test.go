package cartwheel

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"pgregory.net/rapid"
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
		"two lines":       rim + "\n" + pack,
		"slash":           rim + " / " + pack,
		"pack line first": pack + "\n" + rim,
		"one list":        rim + " " + pack,
		"labelled":        "The Cartwheel, as dealt\nHub: AS\nSpokes: AC AH AD\nRim (18 cards): " + rim + "\nPack, next card first:\n" + pack[:120] + "\n" + pack[120:],
		"pack first":      "pack " + pack + "\nrim " + rim,
		"on one line":     "rim: " + rim + "; pack: " + pack,
		"titled":          "A fresh pack\n" + rim + "\n" + pack,
		"symbols":         swap(rim+"\r\n"+pack, "T", "10", "H", "♥️", "S", "♤", " ", ";"),
		"numbered":        "Rim: " + each("%d. %s  ", rim) + "\nPack\n" + each("%d %s\n", pack),
		"in two columns":  columns,
		"JSON":            `{"game":"cartwheel","rim":` + quoted(rim) + `,"pack":` + quoted(pack) + "}",
		"French JSON":     swap(`{"rim":`+quoted(rim)+`,"pack":`+quoted(pack)+"}", "J", "V", "Q", "D", "K", "R"),
		"unspaced":        swap(rim+"\n"+pack, " ", ""),
		"nested JSON":     "[" + quoted(rim) + "," + quoted(pack) + "]",
		"flat JSON":       quoted(rim + " " + pack),
		"nearly JSON":     `{rim: ` + quoted(rim) + `, pack: ` + quoted(pack) + "}",
	}
}

func TestCartwheelSpellings(t *testing.T) {
	for name, text := range wheelSpellings() {
		if piles, err := reader.Read(text); err != nil || spell(piles) != rim+" / "+pack {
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
		`{"rim":[]}`:                                  {`has no "rim" list`},
		"Pack, then rim: " + pack + " " + rim:         {"two ways: the rim is"},
		pack[:120] + "\n" + pack[120:] + "\n\n" + rim: {"two ways: the rim is"},
		"rim: " + rim + "\nhub: KC":                   {"the Hub is given as KC alone", "write the whole Hub"},
		"rim: " + rim + "\nhub: 9H\nheap: 3C":         {"the Hub is given as 9H alone"},
		"rim: " + rim + "\nhub: AS KH\nheap: 9Z":      {`heap card 1: "9Z" is not a card`},
		"rim: " + rim + "\nheap:\n3C\nDH\n4C":         {`heap card 2: "DH" is not a card`},
		"rim: " + rim + "\nspokes\n2C, ZZ\nheap\n3C":  {`Spoke card 2: "ZZ" is not a card`},
		"DH" + rim[2:]:                                {`rim place 1: "DH" is not a card`},
		`{"rim":"` + rim + `","heap":["what","3C"]}`:  {`heap card 1: "what" is not a card`},
		`{"rim":"` + rim + `","heap":[],"Heap":[]}`:   {`the key "heap" twice`},
		rim[3:]:                            {"the rim has 17 cards, not 18"},
		"rim: " + rim[3:] + "\nhub: AS KH": {"the rim has 17 cards, not 18; write each empty place as --"},
		"rim: " + rim + "\nhub: QC KH AS\nheap: 3C 4C": {`the heap is "4C 3C" or "3C 4C"`},
	} {
		_, err := reader.Read(text)
		for _, part := range want {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("got %v, want %q", err, part)
			}
		}
	}
}

func spell(rows [][]card.Card) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(fmt.Sprint(rows), "[["), "]]"), "] [", " / ")
}

func swap(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func TestWhatIsSaidOfTheOrderIsHeeded(t *testing.T) {
	reversed := func(lines []string) []string {
		slices.Reverse(lines)
		return lines
	}
	turned := strings.Join(reversed(strings.Fields(pack)), " ")
	numbered := strings.SplitAfter(each("%d,%s\n", rim+" "+pack), "\n")
	columns := "Rim,Pack (bottom first)\n"
	for i, name := range strings.Fields(turned) {
		columns += strings.TrimSpace(rim[min(3*i, len(rim)):min(3*i+2, len(rim))]) + "," + name + "\n"
	}
	for text, fault := range map[string]string{
		"rim: " + rim + "\npack (top first, bottom last): " + pack:           "",
		"rim: " + rim + "\npack (the last card is next): " + turned:          "",
		"rim: " + rim + "\npack, left to right, top on the right: " + turned: "",
		"rim: " + rim + "\npack, bottom to top: " + turned:                   "",
		"rim: " + rim + "\npack (reversed): " + turned:                       "two ways",
		columns: "",
		each("%[2]s,pack\n", pack) + each("%[2]s,rim\n", rim):                 "",
		"Talon\n" + each("%[2]s\n", pack) + "Circle\n" + each("%[2]s\n", rim): "two ways",
		"Stock\n" + pack[:54] + "\n" + pack[54:] + "\nRing\n" + rim:           "two ways",
		each("Rim,%[2]s\n", rim) + each("Rest,%[2]s\n", pack):                 `82 cards stand after words such as "Rest"`,
		each("%d. %s\n", pack) + each("%d. %s\n", rim):                        "two ways",
		each("%d. %s\n", rim) + each("%d. %s\n", pack):                        "",
		strings.Join(slices.Sorted(slices.Values(numbered)), ""):              "order of their numbers",
		strings.Join(reversed(numbered), ""):                                  "order of their numbers",
		`{"rim":"` + rim + `","Stock":"` + pack + `"}`:                        "",
		`{"rim":"` + rim + `","discards":["9D"]}`:                             `cards under "discards"`,
	} {
		piles, err := reader.Read(text)
		if fault == "" && spell(piles) != rim+" / "+pack || fault != "" && (err == nil || !strings.Contains(err.Error(), fault)) {
			t.Errorf("got %s, %v from\n%s", spell(piles), err, text)
		}
	}
}

func TestTheRimAloneAndGamesUnderWay(t *testing.T) {
	holed := "-- --" + rim[5:]
	for text, want := range map[string]string{
		rim: rim,
		"Hub: AS\nSpokes: AC AH AD\nRim: " + rim + "\nPack: 82 cards": rim,
		each("%d. %s\n", rim):   rim,
		`{"rim":"` + rim + `"}`: rim,
		"Rim: " + holed + "\nHub: AS KH\nQC JD\nSpokes: 2C 3H\nHeap: 9S 4D": holed + " / AS KH QC JD / 2C 3H / 9S 4D",
		"heap, top first: 4D 9S\nhub (from the top): QC KH AS\nrim " + rim:  rim + " / AS KH QC /  / 9S 4D",
		rim + "\nheap: none, hub: AS KH":                                    rim + " / AS KH /  / ",
		`{"rim":"` + rim + `","hub":["AS"],"spokes":["2C"],"heap":["5D"]}`:  rim + " / AS / 2C / 5D",
	} {
		if piles, err := reader.Read(text); err != nil || spell(piles) != want {
			t.Errorf("got %s, %v from\n%s", spell(piles), err, text)
		}
	}
}

func TestAnyDealInAnyFormIsReadRightOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, want, clear := anyForm(t)
		if got, err := reader.Read(text); spell(got) != want && (err == nil || clear) {
			t.Fatalf("got %s, %v from\n%s", spell(got), err, text)
		}
	})
}

// anyForm writes a deal as two columns or two lists. It is clear unless nothing shows which pile is which.
func anyForm(t *rapid.T) (text, want string, clear bool) {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "style") }
	deal := cartwheel.Deal(rapid.Uint32().Draw(t, "deal"), cartwheel.Rules{})
	want = spell([][]card.Card{deal.Rim(), deal.Pack()})
	first, second, _ := strings.Cut(swap(want, "T", pick("T", "10"), "H", pick("H", "h", "♥")), " / ")
	piles := [][]string{strings.Fields(first), strings.Fields(second)}
	names := strings.Split(pick("", "Rim,Pack", "Rim cards,Pack cards", "Rim (18),Pack (82)", "rim:,stock:", "Ring,Talon")+",", ",")[:2]
	packFirst := rapid.Bool().Draw(t, "pack first")
	if packFirst {
		slices.Reverse(piles)
		slices.Reverse(names)
	}
	text = pick("", "Sunday's wheel, as dealt\n", "A fresh pack\n\n")
	separator, headed := pick(" ", ",", ";", "\t", " | "), names[0] != "" && !slices.Contains(names, "Ring")
	if rapid.Bool().Draw(t, "in lists") {
		wrap, bullet := rapid.SampledFrom([]int{1, 6, 10, 13, 18, 100}).Draw(t, "wrap"), pick("", "- ", "* ")
		for i, pile := range piles {
			text += names[i] + "\n"
			for line := range slices.Chunk(pile, wrap) {
				text += bullet + strings.Join(line, separator) + "\n"
			}
		}
		return text, want, headed || !packFirst
	}
	number := pick("", "No", "#")
	notes := pick("", "Notes")
	trim := pick("", " \t", " \t,;")
	format, edge := pick("%s", "%-4s"), ""
	if separator == " | " {
		edge = "|"
	}
	write := func(label, note string, cards ...string) {
		row := []string{label, cards[0], cards[1], note}
		row = row[1-min(len(number), 1) : 3+min(len(notes), 1)]
		for i := range row {
			row[i] = fmt.Sprintf(format, row[i])
		}
		text += strings.Trim(edge+strings.Join(row, separator)+edge, trim) + "\n"
	}
	if names[0] != "" {
		write(number, notes, names...)
	}
	if headed && edge != "" {
		text += "|---|---|\n"
	}
	for i := range cartwheel.PackSize {
		at := func(pile []string) string { return strings.Join(pile[min(i, len(pile)):min(i+1, len(pile))], "") }
		write(fmt.Sprint(i+1), pick("", "ok", "a bit bent"), at(piles[0]), at(piles[1]))
	}
	commented := number == "#" && edge == "" && (separator == " " || separator == "\t")
	return text, want, headed && !commented || trim == "" && separator != " "
}

// readsSafely holds that, whatever the text, the reader gives a deal that the rules accept, or a short message that is safe to print.
func readsSafely(t rapid.TB, text string) {
	piles, err := reader.Read(text)
	if len(piles) == 2 {
		if _, err := cartwheel.New(piles[0], piles[1], cartwheel.Rules{}); err != nil {
			t.Fatalf("read %v, but %v", piles, err)
		}
	}
	if err != nil && (strings.ContainsAny(err.Error(), "\x1b\r\n") || len(err.Error()) > 50_000) {
		t.Fatalf("the message is %q", err)
	}
}

func FuzzLayout(f *testing.F) {
	for _, text := range wheelSpellings() {
		f.Add(text)
	}
	f.Add("Rim: " + rim + "\nHub: AS KH\nSpokes: 2C 3H\nHeap, top first: 9S 4D")
	f.Fuzz(func(t *testing.T, text string) { readsSafely(t, text) })
}

func TestAListOfAnyLengthIsReadSafely(t *testing.T) {
	cards := strings.Fields(pack + " " + rim)
	for _, title := range []string{"", "rim:", "pack:", "Pack, then rim:", "hub:", "heap:"} {
		for length := range cards {
			readsSafely(t, title+"\n"+strings.Join(cards[:length], " "))
		}
	}
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	_ = flag.Set("rapid.checks", "300")
	os.Exit(m.Run())
}
