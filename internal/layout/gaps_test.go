package layout_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/layout"
)

// small has gaps at the start, in the middle and at the end of a row.
const small = "-- 3C 2H 5S 4D / 2S -- -- 5C 3H / 4C 5H 2D 3S -- / 4H 2C 5D 4S 3D"

func spell(rows [][]card.Card) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(rows), "[]"), "] [", " / ")
}

func swap(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

var lined = swap(small, " / ", "\n")

var smallSpellings = map[string]string{
	"slashes":            small,
	"titled":             "Gaps as dealt on 25/12/2026, 2h after lunch\n\n" + lined + "\n\nGood luck!",
	"commented":          "# 2C 3C went first\n" + swap(lined, "3H", "3H # then 4H 5H"),
	"Windows":            "\uFEFF" + swap(lined, "\n", "\r\n", "--", "—"),
	"Windows-1252":       swap(lined, " ", "\xA0", "--", "\x97"),
	"UTF-16":             "\xFF\xFE" + strings.Join(strings.Split(lined, ""), "\x00") + "\x00",
	"aces":               "as 3c 2h 5s 4d\n2s ah ad 5c 3h\n4c 5h 2d 3s ac\n4h 2c 5d 4s 3d",
	"aces, commas":       "as,3c,2h,5s,4d,\n2s,ah,ad,5c,3h,\n4c,5h,2d,3s,ac,\n4h,2c,5d,4s,3d,",
	"suit first":         "Row 1: ,C3,H2,S5,D4\nRow 2: S2,,,C5,H3\nRow 3: C4,H5,D2,S3,\nRow 4: H4,C2,D5,S4,D3",
	"spaced suits":       swap(lined, "C", " ♣", "H", " ♥️", "S", " ♠", "D", " ♦"),
	"pictures":           swap(lined, "3C", "🃓", "2H", "🂲", "5S", "🂥", "4D", "🃄"),
	"words":              "Row 1: " + swap(small, " / ", ".\nRow: ", " ", ", ", "--", "gap", "2", "Two", "C", " of Clubs", "H", " of hearts", "S", " of spades", "D", " of diamonds"),
	"titled with a card": "Queen of Spades\n" + lined,
	"one line":           swap(small, " / ", " "),
	"one line, commas":   swap(small, " / ", ",", " ", ",", "--", ""),
	"one a line":         swap(small, " / ", "\n", " ", "\n"),
	"rows by semicolons": swap(small, " / ", "; ", " ", ", "),
	"rows by bars":       swap(small, "/", "|"),
	"bullets":            "- " + swap(small, " / ", "\n- "),
	"spreadsheet":        "Deal,,,,,,,\n,C1,C2,C3,C4,C5,,\nA,,3C,2H,5S,4D,,\nB,2S,,,5C,3H,,\n,,,,,,,\nC,4C,5H,2D,3S,,,\nD,4H,2C,5D,4S,3D,,\n",
	"with notes":         swap(lined, " ", ",", "--", "", "\n", ",checked twice\n") + ",new",
	"quoted":             `"` + swap(small, " / ", "\"\n\"", " ", `";"`, "--", "") + `"`,
	"trimmed tabs":       "\t3C\t2H\t5S\t4D\n2S\t\t\t5C\t3H\n4C\t5H\t2D\t3S\n4H\t2C\t5D\t4S\t3D",
	"Markdown":           "|1|2|3|4|5|\n|--|--|--|--|--|\n|" + swap(small, " / ", "|\n|", " ", " | ", "--", "") + "|",
	"boxes":              "[" + swap(small, " / ", "]\n[", " ", "] [", "--", "  ") + "]",
	"coloured, ruled":    "\t|1\t2\t3\t4\t5\n______\n1\t|\t\x1b[30m3♣\t\x1b[1;31m2♥\x1b[0m\t5♠\t4♦\t\n2\t|2♠\t\t\t5♣\t3♥\t\n3\t|4♣\t5♥\t2♦\t3♠\t\t\n4\t|4♥\t2♣\t5♦\t4♠\t3♦\t",
	"file names":         "['" + swap(small, " / ", ".png',\n '", " ", ".png', '", "--", "absent") + ".png']",
	"Python":             "[['" + swap(small, " / ", "'], ['", " ", "', '", "--", "") + "']]",
	"flat JSON":          `["` + swap(small, " / ", `","`, " ", `","`, "--", "-") + `"]`,
	"JSON nulls":         swap(`[["`+swap(small, " / ", `"],["`, " ", `","`)+`"]]`, `"--"`, "null"),
	"JSON strings":       `["` + swap(small, " / ", `","`) + `"]`,
	"sequences":          `{"sequences": [["` + swap(small, " / ", `"],["`, " ", `","`, "--", "") + `"]]}`,
	"nearly JSON":        "{'rows': [\n['" + swap(small, " / ", "'],\n['", " ", "','") + "'],\n]}",
}

func TestGapsSpellings(t *testing.T) {
	for name, text := range smallSpellings {
		if rows, err := layout.Gaps(text); err != nil || spell(rows) != small {
			t.Errorf("%s: got %s, %v from\n%s", name, spell(rows), err, text)
		}
	}
}

func TestGapsAllInOneRowOrColumn(t *testing.T) {
	const row, last, first = "2C 3C 4C 2H / -- -- -- -- / 3H 4H 2S 3S / 4S 2D 3D 4D",
		"2C 3C 4C -- / 2H 3H 4H -- / 2S 3S 4S -- / 2D 3D 4D --", "-- 2C 3C 4C / -- 2H 3H 4H / -- 2S 3S 4S / -- 2D 3D 4D"
	for _, want := range []string{row, last, first} {
		for _, text := range []string{want, swap(want, " / ", "\n", " ", ",", "--", ""), swap(want, " / ", "\n", " ", "\t", "--", "")} {
			rows, err := layout.Gaps(text)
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

func TestGapsFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "there is no layout: the input is empty",
		"Dear Sam,\nas promised":            "no cards were found; a card is a rank and a suit, such as 7H, 10♠ or qd",
		"PK\x03\x04":                        "this is not a text file; save the layout as plain text or CSV",
		swap(lined, "3D", "3C"):             "row 4, column 5: 3C is already at row 1, column 2; 3D is missing",
		swap(lined, "3D", "D3"):             `row 4, column 5: "D3" has its suit first, unlike the other cards`,
		swap(lined, "2S", "2Z", "5H", "KH"): `row 2, column 1: "2Z" is not a card; row 3, column 2: KH is too high for rows of 5; 2S is missing; 5H is missing`,
		swap(lined, "3S --", "3S"):          "row 3 has 4 places, not 5; 3 of the 4 gaps can be seen: write each as --",
		swap(lined, "5C", "5C AS"):          "row 2 has 6 places, not 5; each ace counts as a gap, which makes 5 gaps, not 4",
		swap(small, " / ", " ", " 3D", ""):  "the list has 19 places, but 4 rows of 5 have 20; 3D is missing",
		lined + "\n2C 3C":                   "the layout has 5 rows of cards, not 4; row 5, column 1: 2C is already at row 4, column 2; row 5, column 2: 3C is already at row 1, column 2",
		strings.Repeat("2C ", 10_001):       "this is too long to be one layout: the limit is 10,000 words, apart from comments",
		`{"game":"cartwheel"}`:              `this is a layout for "cartwheel", not for gaps`,
		"{\"rows\":\n[[\"2C\"":              "line 2: this is not one JSON object: unexpected end of JSON input",

		",2C,3C,4C,\n,2H,3H,4H,\n,2S,3S,4S,\n,2D,3D,4D,":             "empty fields at both ends leave it open where the gaps are; write each gap as --",
		"2: 2C 3C 4C -\n1: 2H 3H 4H -\n3: 2S 3S 4S -\n4: 2D 3D 4D -": "the rows are not in the order of their numbers; write them from the top row down",
	} {
		if _, err := layout.Gaps(text); err == nil || err.Error() != want {
			t.Errorf("%q:\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestRunsThatBeginWithAcesAreNotMisread(t *testing.T) {
	const aceLow = "AC -- 2H 4S 3D / AS 2C -- 4C 3H / 3C -- 4H AD 2S / AH 2D 4D -- 3S"
	for _, text := range []string{aceLow, swap(aceLow, " / ", ",", " ", ",", "--", ""), swap(aceLow, " / ", "\n", "--", "  ")} {
		if _, err := layout.Gaps(text); err == nil || !strings.Contains(err.Error(), "one rank higher: 2C -- 3H 5S 4D / ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func anyDeal(t *rapid.T) [][]card.Card {
	position, _ := gaps.Deal(rapid.Uint32().Draw(t, "deal"), gaps.Book(), rapid.IntRange(gaps.MinRanks, gaps.MaxRanks).Draw(t, "ranks"))
	return position.Cards()
}

// write spells a deal in a style drawn at random.
func write(t *rapid.T, rows [][]card.Card, gap, padding, separator string) string {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "style") }
	ten, suits := pick("10", "T", "x"), strings.Fields(pick("C H S D", "c h s d", "♣ ♥ ♠ ♦", "♧ ♡ ♤ ♢", "♣️ ♥️ ♠️ ♦️"))
	order, label, end := pick("%[1]s%[2]s", "%[2]s%[1]s"), pick("", "Row #: ", "#. ", "r#"+separator), pick("\n", "\r\n", "\n\n")
	text := pick("", "Monday's deal\n")
	for i, row := range rows {
		var places []string
		for _, c := range row {
			place := gap
			if c != card.None {
				place = fmt.Sprintf(order, swap(c.Rank().Symbol(), "10", ten), suits[c.Suit()])
			}
			places = append(places, fmt.Sprintf(padding, place))
		}
		text += swap(label, "#", fmt.Sprint(i+1)) + strings.Join(places, separator) + end
	}
	return text
}

func TestAnyDealInAnyStyle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyDeal(t)
		gap := rapid.SampledFrom([]string{"-", "--", "—", ".", "_", ""}).Draw(t, "gap")
		padding := rapid.SampledFrom([]string{"%s", "%4s", "%-4s"}).Draw(t, "padding")
		separator := rapid.SampledFrom([]string{" ", "\t", ",", ", ", ";", "|", " | "}).Draw(t, "separator")
		if gap == "" && separator == " " && padding == "%s" {
			padding = "%5s" // a blank needs columns to show it
		}
		text := write(t, want, gap, padding, separator)
		got, err := layout.Gaps(text)
		if err != nil && gap == "" && gapsInLine(want) {
			return
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %s, %v from\n%s", spell(got), err, text)
		}
	})
}

// gapsInLine is true where blanks may be invisible: all four in one row, or in one column.
func gapsInLine(rows [][]card.Card) bool {
	inRow, inColumn := map[int]bool{}, map[int]bool{}
	for row, cards := range rows {
		for column, c := range cards {
			if c == card.None {
				inRow[row], inColumn[column] = true, true
			}
		}
	}
	return len(inRow) == 1 || len(inColumn) == 1
}

func TestGapsThatAreLeftOutAreNeverGuessed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{" ", "\t", ","}).Draw(t, "separator")
		rows := anyDeal(t)
		for i, row := range rows {
			rows[i] = slices.DeleteFunc(row, func(c card.Card) bool { return c == card.None })
		}
		text := write(t, rows, "", "%s", separator)
		if got, err := layout.Gaps(text); err == nil {
			t.Fatalf("guessed %s from\n%s", spell(got), text)
		}
	})
}
