package gaps

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
)

// anyDeal often has its gaps at the ends of rows, where they are easiest to misread.
func anyDeal(t *rapid.T) [][]card.Card {
	position, _ := gaps.Deal(rapid.Uint32().Draw(t, "deal"), gaps.Book(), rapid.IntRange(gaps.MinRanks, gaps.MaxRanks).Draw(t, "ranks"))
	rows, ranks := position.Cards(), position.Ranks()
	if rapid.Bool().Draw(t, "a gap in each row") {
		cards := slices.DeleteFunc(slices.Concat(rows...), func(c card.Card) bool { return c == card.None })
		columns := rapid.SampledFrom([][]int{{0}, {ranks - 1}, {0, ranks - 1}, {0, 1, 2, ranks - 1}}).Draw(t, "columns")
		for i, row := range slices.Collect(slices.Chunk(cards, ranks-1)) {
			rows[i] = slices.Insert(row, rapid.SampledFrom(columns).Draw(t, "column"), card.None)
		}
	}
	if rapid.IntRange(0, 4).Draw(t, "moon") == 4 {
		for i := range rows {
			rows[i] = slices.Insert(rows[i], 0, card.New(card.Ace, card.Suit(i)))
		}
	}
	return rows
}

// A form is one way to write a layout.
type form struct{ gap, padding, separator, label, note, trim string }

func anyForm(t *rapid.T) form {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "form") }
	f := form{
		gap: pick("", "", "", "-", "--", "—", ".", "_", "??"), padding: pick("%s", "%4s", "%-4s"),
		separator: pick(" ", "\t", ",", ", ", ";", "|", " | "), trim: pick("", "", "ends", "text", "lines"),
	}
	f.label = pick("", "", "Row #: ", "#. ", "r#"+f.separator, "- ", "* ", f.separator)
	f.note = pick("", "", f.separator, f.separator+"ok", f.separator+f.separator+"checked twice")
	if f.gap == "" && f.separator == " " {
		f.padding = pick("%4s", "%-4s")   // a blank needs columns to show it
		f.trim = pick("", "ends", "text") // and to trim each line would move them
	}
	return f
}

func (f form) write(t *rapid.T, rows [][]card.Card) string {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "style") }
	ten, suits := pick("10", "T", "x"), strings.Fields(pick("C H S D", "c h s d", "♣ ♥ ♠ ♦", "♧ ♡ ♤ ♢", "♣️ ♥️ ♠️ ♦️"))
	order, end := pick("%[1]s%[2]s", "%[2]s%[1]s"), pick("\n", "\r\n", "\n\n")
	text := pick("", "", "Monday's deal\n", strings.Join([]string{"", "1", "2", "3", "4\n"}, f.separator))
	for i, row := range rows {
		var places []string
		for _, c := range row {
			place := f.gap
			if c != card.None {
				place = fmt.Sprintf(order, swap(c.Rank().Symbol(), "10", ten), suits[c.Suit()])
			}
			places = append(places, fmt.Sprintf(f.padding, place))
		}
		line := swap(f.label, "#", fmt.Sprint(i+1)) + strings.Join(places, f.separator) + f.note
		switch f.trim {
		case "ends":
			line = strings.TrimRight(line, " \t")
		case "lines":
			line = strings.TrimSpace(line)
		}
		text += line + end
	}
	if f.trim == "text" {
		return strings.TrimSpace(text)
	}
	return text
}

// mayBeRefused is true where the form can hide which places are the gaps.
func (f form) mayBeRefused(rows [][]card.Card) bool {
	inRow, inColumn := map[int]bool{}, map[int]bool{}
	for row, cards := range rows {
		for column, c := range cards {
			if c == card.None {
				inRow[row], inColumn[column] = true, true
			}
		}
	}
	trimmed := f.trim != "" && strings.TrimSpace(f.separator) == ""
	marginTrimmed := trimmed && f.label == f.separator || f.trim == "text" && f.separator == " "
	if f.gap == "??" && len(rows[0]) < 8 {
		return true // a short row may have more strange words than cards, as a title does
	}
	atEdge := inColumn[0] || inColumn[len(rows[0])-1]
	return len(inColumn) == 1 && (f.gap == "" || atEdge) || len(inRow) == 1 || f.gap == "" && ((trimmed || f.label == "- ") && atEdge || marginTrimmed)
}

// looksLikeAnother is true where four blanks at one edge cannot be seen, and four dashes or spare tabs
// stand at the other. That is just how another layout is written.
func (f form) looksLikeAnother(rows [][]card.Card) bool {
	unseen := f.gap == "" && (f.separator == " " || f.separator == "\t" && f.trim != "")
	last := !slices.ContainsFunc(rows, func(row []card.Card) bool { return row[len(row)-1] != card.None })
	first := !slices.ContainsFunc(rows, func(row []card.Card) bool { return row[0] != card.None })
	return unseen && (last && (f.label == "- " || f.label == "\t") || first && strings.HasPrefix(f.note, "\t\t"))
}

func TestAnyDealInAnyFormIsReadRightOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want, f := anyDeal(t), anyForm(t)
		if f.looksLikeAnother(want) {
			return
		}
		text := f.write(t, want)
		if got, err := (Game{}).ReadLayout(text); spell(got) != spell(want) && (err == nil || !f.mayBeRefused(want)) {
			t.Fatalf("got %s, %v, want %s from\n%s\n%[4]q", spell(got), err, spell(want), text)
		}
	})
}

func TestGapsThatAreLeftOutAreNeverGuessed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "form") }
		f := form{padding: "%s", separator: pick(" ", "\t", ",")}
		f.label, f.note = pick("", "Row #: ", "#. ", "r#"+f.separator, "Row"+f.separator, "• "), pick("", f.separator+"ok")
		rows := anyDeal(t)
		for i, row := range rows {
			rows[i] = slices.DeleteFunc(row, func(c card.Card) bool { return c == card.None })
		}
		text := f.write(t, rows)
		if got, err := (Game{}).ReadLayout(text); err == nil {
			t.Fatalf("guessed %s from\n%s", spell(got), text)
		}
	})
}
