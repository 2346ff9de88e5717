package gaps

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/words"
)

const dealOne = "-- 9S 3H 4C 3D JH -- 9D 4D TC TH QD 6H / JC -- 8H KC 8C KH 6C 7C 9C 2D KS 3S QH / " +
	"4S -- KD 7H 5D 7S 2C TS 5H 5S 8S 4H QS / 9H JS 2S TD 2H 8D JD QC 6S 7D 5C 6D 3C"

func sample(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestOtherSpellingsOfAWholeDeal(t *testing.T) {
	lines := swap(dealOne, " / ", "\n")
	french := swap(lines, "J", "V", "Q", "D", "K", "R")
	table, objects := sample(t, "table.html"), sample(t, "objects.json")
	for name, text := range map[string]string{
		"boxes":                 sample(t, "blank-boxes.txt"),
		"zero for ten":          sample(t, "zero-for-ten.txt"),
		"paths":                 sample(t, "picture-paths.txt"),
		"addresses":             swap(sample(t, "picture-paths.txt"), "img/", "https://example.com/img/"),
		"Windows paths":         swap(sample(t, "picture-paths.txt"), "img/", `C:\img\`, "/", `\`),
		"named pictures":        swap(lines, "J", "jack", "T", "10", "C", "_of_clubs.png", "H", "_of_hearts.png", "S", "_of_spades.png", "D", "_of_diamonds.png"),
		"unspaced":              sample(t, "unspaced.txt"),
		"unspaced, on one line": swap(dealOne, " ", "", "/", "", "T", "10"),
		"French":                sample(t, "french.txt"),
		"French, with letters":  french,
		"French, one a line":    swap(french, " ", "\n"),
		"German":                swap(lines, "J", "B", "Q", "D"),
		"a title like cards":    "Ann vs Bob, DC, 10-12h, haha\n" + lines,
		"a table":               table,
		"a page":                "<html><style>td { color: #000 }</style><h1>Monday</h1>\n" + swap(table, "<td></td>", "<td class=gap>&nbsp;</td>\n", "S<", "&spades;<", "H<", "&#9829;<"),
		"a table of pictures":   swap(table, "<td></td>", "<td></td>", "<td>", `<td><img alt="" src="cards/`, "</td>", `.png"></td>`),
		"objects":               objects,
		"objects in a fence":    "```json\n" + objects + "\n```",
		"objects in Python":     swap(objects, `"`, "'", "null", "None"),
		"objects with names":    swap(objects, `"S"`, `"SPADES"`, `"J"`, `"Jack"`, `"T"`, "10", `"rank"`, `"value"`),
	} {
		if got := outcome(reader.Read(text)); got != dealOne {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestRunsMayBeShortened(t *testing.T) {
	const want = "2H 3H 4H 5H 6H -- JC 8C 7S QH 6S 3D TS / 2C 3C -- TH 9S 6C KS 9C 9D 3S TC QS 4S / "
	runs := sample(t, "run-shorthand.txt")
	for _, text := range []string{runs, swap(runs, "2-6H", "2♥–6♥"), swap(runs, "2-3C", "2..3c")} {
		if got := outcome(reader.Read(text)); !strings.HasPrefix(got, want) {
			t.Errorf("got %s from\n%s", got, text)
		}
	}
}

func TestRefusalsHaveTheirTrueCause(t *testing.T) {
	inRows := func(places []card.Card, width int) (text string) {
		for row := range slices.Chunk(places, width) {
			text += layout.Spell(row) + "\n"
		}
		return text
	}
	pack := card.Shuffle(card.Pack(card.King), 1)
	maze := card.Shuffle(append(card.Pack(card.Queen), make([]card.Card, 6)...), 1)
	twoPacks := card.Shuffle(slices.Concat(pack, pack), 1)
	kindred, objects := sample(t, "aces-and-gaps.txt"), sample(t, "objects.json")
	for text, want := range map[string]finding.LayoutFaultKind{
		kindred:                                               finding.LayoutAcesAndGaps,
		swap(kindred, "--", "-"):                              finding.LayoutAcesAndGaps,
		swap(kindred, "--", "??"):                             finding.LayoutAcesAndGaps,
		swap(kindred, " ", "\t"):                              finding.LayoutAcesAndGaps,
		inRows(maze, 9):                                       finding.LayoutOfMaze,
		inRows(maze, 54):                                      finding.LayoutOfMaze,
		swap(inRows(maze, 9), "--", ""):                       finding.LayoutOfMaze,
		inRows(twoPacks, 13):                                  finding.LayoutOfTwoPacks,
		inRows(twoPacks, 26):                                  finding.LayoutOfTwoPacks,
		swap(objects, `"suit"`, `"colour"`):                   finding.LayoutBadObject,
		swap(objects, `{`, `{"row": 1, `):                     finding.LayoutBadObject,
		swap(objects, `"suit"`, `"rank"`):                     finding.LayoutKeyTwice,
		`{"rows": "` + dealOne + `", "deal": 1, "deal": 2}`:   finding.LayoutKeyTwice,
		`{rows: "` + dealOne + `", rules: 'a', 'Rules': 'b'}`: finding.LayoutKeyTwice,

		// A D among English court cards is a slip, and so are the letters of a language that we do not know.
		swap(dealOne, "QH", "DH", "QS", "DS"):                               finding.LayoutNotACard,
		swap(dealOne, " / ", "\n", " ", "\n", "J", "F", "Q", "M", "K", "P"): finding.LayoutListLength,
	} {
		_, err := reader.Read(text)
		refusal, _ := words.RefusalIn(err)
		if faults, _ := refusal.Why.(finding.LayoutFaults); len(faults) == 0 || faults[0].Kind != want {
			t.Errorf("got %v from\n%s", err, text)
		}
	}
}
