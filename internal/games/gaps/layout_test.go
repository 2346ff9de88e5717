package gaps

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/textfile"
)

// small has gaps at the start, in the middle and at the end of a row.
const small = "-- 3C 2H 5S 4D / 2S -- -- 5C 3H / 4C 5H 2D 3S -- / 4H 2C 5D 4S 3D"

func spell(rows [][]card.Card) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(rows), "[]"), "] [", " / ")
}

func swap(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

var lined = swap(small, " / ", "\n")

var smallSpellings = map[string]string{
	"slashes":             small,
	"titled":              "Gaps as dealt on 25/12/2026, 2h after lunch\n\n" + lined + "\n\nGood luck!",
	"commented":           "# 2C 3C went first\n" + swap(lined, "3H", "3H # then 4H 5H"),
	"Windows":             "\uFEFF" + swap(lined, "\n", "\r\n", "--", "—"),
	"Windows-1252":        "Caf\xE9\n" + swap(lined, "--", "\x97"),
	"a mark of one's own": swap(lined, "--", "??"),
	"stars":               "**Deal**\n" + swap(lined, "--", "*", "3C", "**3C**"),
	"bullets and blanks":  "- " + swap(small, " / ", "\n- ", " ", ",", "--", ""),
	"a list in YAML":      "cards:\n- " + swap(small, " / ", "\n- ", " ", "\n- "),
	"UTF-16":              "\xFF\xFE" + strings.Join(strings.Split(lined, ""), "\x00") + "\x00",
	"aces":                "as 3c 2h 5s 4d\n2s ah ad 5c 3h\n4c 5h 2d 3s ac\n4h 2c 5d 4s 3d",
	"aces, commas":        "as,3c,2h,5s,4d,\n2s,ah,ad,5c,3h,\n4c,5h,2d,3s,ac,\n4h,2c,5d,4s,3d,",
	"suit first":          "Row 1: ,C3,H2,S5,D4\nRow 2: S2,,,C5,H3\nRow 3: C4,H5,D2,S3,\nRow 4: H4,C2,D5,S4,D3",
	"spaced suits":        swap(lined, "C", " ♣", "H", " ♥️", "S", " ♠", "D", " ♦"),
	"pictures":            swap(lined, "3C", "🃓", "2H", "🂲", "5S", "🂥", "4D", "🃄"),
	"words":               "Row 1: " + swap(small, " / ", ".\nRow: ", " ", ", ", "--", "gap", "2", "Two", "C", " of Clubs", "H", " of hearts", "S", " of spades", "D", " of diamonds"),
	"titled with a card":  "Queen of Spades\n" + lined,
	"one line":            swap(small, " / ", " "),
	"one line, commas":    swap(small, " / ", ",", " ", ",", "--", ""),
	"one a line":          swap(small, " / ", "\n", " ", "\n"),
	"rows by semicolons":  swap(small, " / ", "; ", " ", ", "),
	"rows by bars":        swap(small, "/", "|"),
	"bullets":             "- " + swap(small, " / ", "\n- "),
	"spreadsheet":         "Deal,,,,,,,\n,C1,C2,C3,C4,C5,,\nA,,3C,2H,5S,4D,,\nB,2S,,,5C,3H,,\n,,,,,,,\nC,4C,5H,2D,3S,,,\nD,4H,2C,5D,4S,3D,,\n",
	"with notes":          swap(lined, " ", ",", "--", "", "\n", ",checked twice\n") + ",new",
	"quoted":              `"` + swap(small, " / ", "\"\n\"", " ", `";"`, "--", "") + `"`,
	"trimmed tabs":        "\t3C\t2H\t5S\t4D\n2S\t\t\t5C\t3H\n4C\t5H\t2D\t3S\n4H\t2C\t5D\t4S\t3D",
	"Markdown":            "|1|2|3|4|5|\n|--|--|--|--|--|\n|" + swap(small, " / ", "|\n|", " ", " | ", "--", "") + "|",
	"boxes":               "[" + swap(small, " / ", "]\n[", " ", "] [", "--", "  ") + "]",
	"coloured, ruled":     "\t|1\t2\t3\t4\t5\n______\n1\t|\t\x1b[30m3♣\t\x1b[1;31m2♥\x1b[0m\t5♠\t4♦\t\n2\t|2♠\t\t\t5♣\t3♥\t\n3\t|4♣\t5♥\t2♦\t3♠\t\t\n4\t|4♥\t2♣\t5♦\t4♠\t3♦\t",
	"file names":          "['" + swap(small, " / ", ".png',\n '", " ", ".png', '", "--", "absent") + ".png']",
	"Python":              "[['" + swap(small, " / ", "'], ['", " ", "', '", "--", "") + "']]",
	"flat JSON":           `["` + swap(small, " / ", `","`, " ", `","`, "--", "-") + `"]`,
	"JSON nulls":          swap(`[["`+swap(small, " / ", `"],["`, " ", `","`)+`"]]`, `"--"`, "null"),
	"JSON strings":        `["` + swap(small, " / ", `","`) + `"]`,
	"sequences":           `{"sequences": [["` + swap(small, " / ", `"],["`, " ", `","`, "--", "") + `"]]}`,
	"nearly JSON":         "{'rows': [\n['" + swap(small, " / ", "'],\n['", " ", "','") + "'],\n]}",
}

func TestGapsSpellings(t *testing.T) {
	for name, text := range smallSpellings {
		if rows, err := reader.Read(text); err != nil || spell(rows) != small {
			t.Errorf("%s: got %s, %v from\n%s", name, spell(rows), err, text)
		}
	}
}

func TestGapsAllInOneRowOrColumn(t *testing.T) {
	const row, last, first = "2C 3C 4C 2H / -- -- -- -- / 3H 4H 2S 3S / 4S 2D 3D 4D",
		"2C 3C 4C -- / 2H 3H 4H -- / 2S 3S 4S -- / 2D 3D 4D --", "-- 2C 3C 4C / -- 2H 3H 4H / -- 2S 3S 4S / -- 2D 3D 4D"
	for _, want := range []string{row, last, first} {
		for _, text := range []string{want, swap(want, " / ", "\n", " ", ",", "--", ""), swap(want, " / ", "\n", " ", "\t", "--", "")} {
			rows, err := reader.Read(text)
			if want == row && text != want { // an empty line, which may be only that
				if err == nil || !strings.Contains(err.Error(), "write each as --") {
					t.Errorf("got %v from %q", err, text)
				}
			} else if err != nil || spell(rows) != want {
				t.Errorf("got %s, %v from %q", spell(rows), err, text)
			}
		}
	}
}

func TestAMarginIsNotTakenForTheGaps(t *testing.T) {
	const inner, last = "2C -- 3C 4C / 2H 3H -- 4H / 2S -- 3S 4S / 2D 3D -- 4D", "2C 3C 4C -- / 2H 3H 4H -- / 2S 3S 4S -- / 2D 3D 4D --"
	write := func(rows, before, gap, after string) string {
		return before + swap(rows, " / ", after+"\n"+before, " ", ",", "--", gap) + after
	}
	for text, want := range map[string]string{
		write(inner, "", "", ",-"):    inner,
		write(inner, "-,", "", ",ok"): inner,
		write(last, ",", "x", ""):     last,
		write(last, ",", "0", ""):     last,
		write(last, ",", "N/A", ""):   last,
	} {
		if rows, err := reader.Read(text); spell(rows) != want && (err == nil || !strings.Contains(err.Error(), "two ways")) {
			t.Errorf("got %s, %v from\n%s", spell(rows), err, text)
		}
	}
}

func TestGapsFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "there is no layout: the input is empty",
		"Dear Sam,\nas promised":             "no cards were found; a card is a rank and a suit, such as 7H, 10♠ or qd",
		"PK\x03\x04":                         textfile.ErrEncoding.Error(),
		swap(lined, " ", "\xA0"):             textfile.ErrEncoding.Error(),
		swap(lined, "H", "\xA9"):             textfile.ErrEncoding.Error(),
		"\xFF\xFE\x00\x002\x00\x00\x00":      textfile.ErrEncoding.Error(),
		swap(lined, "3D", "3C"):              "row 4, column 5: 3C is already at row 1, column 2; 3D is missing",
		swap(lined, "3D", "D3"):              `row 4, column 5: "D3" has its suit first, unlike the other cards`,
		swap(lined, "2S", "2Z", "5H", "KH"):  `row 2, column 1: "2Z" is not a card; row 3, column 2: KH is too high for rows of 5; 2S is missing; 5H is missing`,
		swap(lined, "3S --", "3S"):           "row 3 has 4 places, not 5; 3 of the 4 gaps can be seen: write each as --",
		swap(lined, "5C", "5C AS"):           "row 2 has 6 places, not 5; each ace counts as a gap, which makes 5 gaps, not 4",
		swap(small, " / ", " ", " 3D", ""):   "the list has 19 places, but 4 rows of 5 have 20; 3D is missing",
		lined + "\n2C 3C":                    "the layout has 5 rows of cards, not 4; row 5, column 1: 2C is already at row 4, column 2; row 5, column 2: 3C is already at row 1, column 2",
		strings.Repeat("2C ", 10_001):        "this is too long to be one layout: the limit is 10,000 words, apart from comments",
		"col5 col4 col3 col2 col1\n" + lined: "the columns are not in the order of their numbers; write them from left to right",
		`{"game":"cartwheel"}`:               `this is a layout for "cartwheel", not for gaps`,
		"{\"rows\":\n[[\"2C\"":               "line 2: this is not one JSON object: unexpected end of JSON input",

		",2C,3C,4C,\n,2H,3H,4H,\n,2S,3S,4S,\n,2D,3D,4D,":             `this can be read in two ways: row 1 is "-- 2C 3C 4C" or "2C 3C 4C --"; write each gap as --`,
		"2: 2C 3C 4C -\n1: 2H 3H 4H -\n3: 2S 3S 4S -\n4: 2D 3D 4D -": "the rows are not in the order of their numbers; write them from the top row down",

		"AC 2C 3C 4C -\nAX 2H 3H 4H -\nAS 2S 3S 4S -\nAD 2D 3D 4D -": `row 2, column 1: "AX" is not a card; AH is missing`,
	} {
		if _, err := reader.Read(text); err == nil || err.Error() != want {
			t.Errorf("%q:\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestRunsThatBeginWithAcesAreNotMisread(t *testing.T) {
	const aceLow = "AC -- 2H 4S 3D / AS 2C -- 4C 3H / 3C -- 4H AD 2S / AH 2D 4D -- 3S"
	for _, text := range []string{aceLow, swap(aceLow, " / ", ",", " ", ",", "--", ""), swap(aceLow, " / ", "\n", "--", "  ")} {
		if _, err := reader.Read(text); err == nil || !strings.Contains(err.Error(), "one rank higher: 2C -- 3H 5S 4D / ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestShortRowsThatBeginWithAcesNeedTheirRulesNamed(t *testing.T) {
	rows, _ := reader.Read("AC -- 2H 4S 3D / AS 2C -- 4C 3H / AD -- 4H 3C 2S / AH 2D 4D -- 3S")
	if _, err := (Game{}).Start(game.Setup{Layout: rows}); err == nil || !strings.Contains(err.Error(), "higher: 2C -- 3H 5S 4D / ") {
		t.Errorf("with no rules: %v", err)
	}
	if err := checkMoon(game.Setup{Layout: rows, Rules: "blue-moon"}); err != nil {
		t.Error(err)
	}
}

func TestAMoonLayoutWhoseGapsCannotBeSeenIsNotTakenForGaps(t *testing.T) {
	const unseen = "AC 3D 2H 4S / AS 2C 4C 3H / AD 4H 3C 2S / AH 2D 4D 3S"
	for _, text := range []string{unseen, swap(unseen, " / ", "\n", " ", ","), swap(unseen, " / ", " ")} {
		if rows, err := (Game{}).ReadLayout(text); err == nil || !strings.Contains(err.Error(), "Moon game") {
			t.Errorf("%q: got %s, %v", text, spell(rows), err)
		}
	}
	for _, text := range []string{swap(unseen, "AH 2D", "2D AH"), swap(unseen, " /", " -- /") + " --"} {
		if _, err := (Game{}).ReadLayout(text); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestARowOfOneCardIsReadBesideALongerNote(t *testing.T) {
	const text = "\t2H\t3H\t2S\t\tchecked twice\n\t4H\t\t\t\tchecked twice\n3S\t2D\t4S\t3D\t\tchecked twice\n2C\t4C\t4D\t3C\t\tchecked twice\n"
	if got, want := outcome(reader.Read(text)), "-- 2H 3H 2S / -- 4H -- -- / 3S 2D 4S 3D / 2C 4C 4D 3C"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFilesThatWereOnceMisread(t *testing.T) {
	for name, want := range map[string]string{
		"gaps-bullets.txt":          "2C -- 4H 3S / 2H -- 4C 3D / -- 3C 2S 4D / 3H 2D -- 4S",
		"gaps-boxed.txt":            "-- 2D 3D 5S 5D / 2C 5H -- -- 3H / 4S 3S 4C 2S 4D / 2H 5C -- 3C 4H",
		"gaps-numbered.csv":         "6C QD 8D QC 6D 8S TC 8C JC 7S TS QS -- / 5S 7H",
		"gaps-ranks-as-numbers.txt": "-- 6H JD QC 3H QD JC 2S 2C 8D 2D 7H 5D / 3D QH 4H KD -- 7S",
		"blue-moon-aligned.txt":     "AH -- 6H JD QC 3H QD JC 2S 2C 8D 2D 7H 5D / AS 3D QH 4H KD -- 7S",
		"gaps-notes.csv":            `this can be read in two ways: row 1 is "-- 5D JH`,
		"gaps-trimmed.tsv":          `this can be read in two ways: row 1 is "JD JH`,
	} {
		text, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		if got := outcome(reader.Read(string(text))); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func outcome(rows [][]card.Card, err error) string {
	if err != nil {
		return err.Error()
	}
	return spell(rows)
}

func TestRedealsAreReadWholeOrByTheirLoosePlaces(t *testing.T) {
	const want = "2C 3C -- 5S 4D / 2S 3S 4S -- 3H / -- 5H 2D 5C 4C / 2H -- 4H 5D 3D"
	kept, _ := reader.Read(want)
	for row, run := range []int{2, 3, 0, 1} {
		clear(kept[row][run:])
	}
	for text, want := range map[string]string{
		want: want,
		swap(want, " / ", "\n", " ", ",", "--", ""):                  want,
		"-- 5S 4D\n-- 3H\n-- 5H 2D 5C 4C\n-- 4H 5D 3D":               want,
		"Row 1: 5♠ 4♦\nRow 2: 3♥\nRow 3: 5♥ 2♦ 5♣ 4♣\nRow 4: 4h5d3d": want,
		"5S 4D 3H 5H 2D 5C 4C 4H 5D 3D":                              want,
		"5S / 4D 3H / 5H 2D 5C 4C / 4H 5D 3D":                        "row 1 has 4 places, not 5; row 2 has 6 places, not 5",
		"5S 4D 3H 5H 2D 5C 4C 4H 5D 2C":                              "row 4, column 5: 2C is already at row 1, column 1; 3D is missing",
		swap(want, "3C", "5C", "5C", "3C"):                           "row 1, column 2 must be 3C after this redeal",
		swap(want, "-- 3H", "3H --"):                                 "row 2, column 4 must be -- after this redeal",
	} {
		if got := outcome(readRedeal(text, kept, true)); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
	if got := outcome(readRedeal("5S -- 4D 3H -- -- 5H 2D 5C 4C 4H 5D 3D --", kept, false)); !strings.HasPrefix(got, "2C 3C 5S -- 4D / 2S 3S 4S 3H -- / ") {
		t.Errorf("with gaps anywhere: got %s", got)
	}
}

// readsSafely holds that, whatever the text, the readers give a layout that the rules accept, or a short message that is safe to print.
func readsSafely(t rapid.TB, text string) {
	rows, err := reader.Read(text)
	if err == nil {
		rules := gaps.Book()
		if rows[0][0].Rank() == card.Ace {
			rules = gaps.Rules{FixedSuits: true, Moon: gaps.BlueMoon}
		}
		if _, err := gaps.New(rows, rules, 0); err != nil {
			t.Fatalf("read %v, but %v", rows, err)
		}
	}
	kept := [][]card.Card{{card.New(2, card.Clubs), 0, 0, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}}
	_, redealErr := readRedeal(text, kept, true)
	_, anywhereErr := readRedeal(text, kept, false)
	_, cardsErr := layout.Cards(text)
	_, declaredErr := layout.Declared(text)
	if message := fmt.Sprint(err, redealErr, anywhereErr, cardsErr, declaredErr); strings.ContainsAny(message, "\x1b\r\n") || len(message) > 50_000 {
		t.Fatalf("the messages are %q", message)
	}
}

func FuzzLayout(f *testing.F) {
	for _, text := range smallSpellings {
		f.Add(text)
	}
	f.Add("0 0 0 0") // at a redeal, this leaves rows empty
	f.Fuzz(func(t *testing.T, text string) { readsSafely(t, text) })
}

// Scraps reach the short and empty rows that the fuzzer, which starts from whole layouts, is slow to find.
func TestScrapsOfLayoutsAreReadSafely(t *testing.T) {
	word := rapid.SampledFrom([]string{"", "0", "x", "*", "-", "--", "2C", "3C", "AS", "1:", "row", "#", "[", "]", `""`})
	separator := rapid.SampledFrom([]string{" ", "   ", ",", "\t", "|", " / ", "\n"})
	rapid.Check(t, func(t *rapid.T) {
		var text string
		for range rapid.IntRange(1, 6).Draw(t, "runs") {
			text += strings.Repeat(word.Draw(t, "word")+separator.Draw(t, "separator"), rapid.IntRange(1, 4).Draw(t, "times"))
		}
		readsSafely(t, text)
	})
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	_ = flag.Set("rapid.checks", "300")
	os.Exit(m.Run())
}
