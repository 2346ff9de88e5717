package record_test

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/record/recordtest"
)

const leastRecord = "patience 1\ngame gaps\nrules book\ndeal 1\n"

func TestARecordReopensAsTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := recordtest.AnyGame(t)
		text := game.Record().String()
		again := must(games.Open(must(record.ParseRecord(text))))
		if again.Record().String() != text || !sameCards(again.Position(), game.Position()) {
			t.Fatalf("wrote\n%s\nand read\n%s", text, again.Record())
		}
	})
}

// The sample has every line of format 1, and every later version must open it. Never change it.
func TestFrozenRecordStillOpens(t *testing.T) {
	text := string(must(os.ReadFile("testdata/record-1.txt")))
	table := must(games.Open(must(record.ParseRecord(text))))
	if got := table.Record().String(); got != inVersion2(text) {
		t.Errorf("it reads as\n%s", got)
	}
	if !table.Undo() || table.Position().Outcome() != game.Won {
		t.Error("undoing its restart does not return to the win")
	}
}

func TestRecordsAsPeopleSaveThem(t *testing.T) {
	want := dealt("gaps", 1, "7H", "4C").Record().String()
	plain := leastRecord + "moves 7H 4C\n"
	for name, text := range map[string]string{
		"no last newline": strings.TrimSpace(plain),
		"Windows":         "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":          "\xFF\xFE" + strings.Join(strings.Split(plain, ""), "\x00") + "\x00",
		"pasted":          "```text\n" + strings.Replace(plain, "4C", "\x1b[1;31m4C\x1b[0m", 1) + "```\n",
		"capitals":        strings.ToUpper(plain),
		"spreadsheet":     "\"patience\",1,\ngame,gaps,\n,,\nrules,book,\ndeal,1,\nmoves,7H,4C\n",
		"typed":           "# from Sunday\n\n  Patience 1\nDeal: 1\ngame\tgaps\nrules\u00A0book\nmoves\nmoves 7♥️ # good\nmoves 4c",
	} {
		rec, err := record.ParseRecord(text)
		if err != nil || !record.LooksLikeRecord([]byte(text)) {
			t.Errorf("%s: not taken as a record: %v", name, err)
		} else if got := must(games.Open(rec)).Record().String(); got != want {
			t.Errorf("%s: read as\n%s", name, got)
		}
	}
	for _, title := range []string{"Patience on a Sunday", "Patience 25/12/2026", "Patience 25.12.2026", "Patience 2026-12-25"} {
		if record.LooksLikeRecord([]byte(title + "\n2C 3C 4C --\n")) {
			t.Errorf("the title %q was taken for a record's first line", title)
		}
	}
}

func TestFaultyRecordsAreExplained(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                               "the input is empty",
		"game gaps\n":                       `line 1: this is not a game record`,
		"\npatience 3\nwhatever\n":          `line 2: this record is in format version 3 ("patience 3")`,
		"patience one\n":                    `"one" is not a format version`,
		"patience 1\ngame gaps\nrules book": `line 1: the record that begins here has no "deal" line`,
		leastRecord + "deal 2\n":            `line 5: the record has a second "deal" line`,
		leastRecord + "move 7H\n":           `line 5: no line of a record begins with "move"`,
		leastRecord + "id ../../../etc\n":   "id must be 8 to 64 letters",
		leastRecord + "moves 7H\a\n":        `"7H\a" cannot be part of a record`,
		leastRecord + "moves 7H KS\n":       "move 2 (KS): ",
		leastRecord + "undone KS\n":         "undone move 1 (KS): ",
		leastRecord + leastRecord:           "line 5: a second record begins here",

		strings.Replace(leastRecord, "deal 1", "deal 4294967296", 1): "line 4: deal must be a number from 1 to 4294967295",
	} {
		record, err := record.ParseRecord(text)
		if err == nil {
			_, err = games.Open(record)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// endless repeats a text for ever, and counts what is taken.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(p)
	return len(p), nil
}

func TestEndlessRecordsAreRefusedUnread(t *testing.T) {
	for text, want := range map[string]string{"7H ": "100,000", "7H\nmoves ": "100,000", "\n": "4 MiB", "x": "cannot be part"} {
		source := &endless{text: text}
		records := record.NewRecordReader(io.MultiReader(strings.NewReader(leastRecord+"moves "), source))
		if _, err := records.Next(); err == nil || !strings.Contains(err.Error(), want) || source.read > 2*record.MaxRecordBytes {
			t.Errorf("%q: got %v after %d bytes", text, err, source.read)
		}
		if _, err := records.Next(); err != io.EOF {
			t.Errorf("%q: the reading went on, with %v", text, err)
		}
	}
}

func TestTheLongestGameIsKeptAndNoLonger(t *testing.T) {
	longest := "patience 1\ngame gaps\nrules book\nstart 2C 4C 3C --\nstart -- 2S 4S 3S\nstart 3D 2D 4D --\nstart 3H 2H 4H --\n" +
		strings.Repeat("moves 2C@2 2C@1\n", record.MaxMoves/2)
	game := must(games.Open(must(record.ParseRecord(longest))))
	if len(must(record.ParseRecord(game.Record().String())).Moves) != record.MaxMoves || game.Play("2C@2") == nil {
		t.Error("it must be saved whole, and take no further move")
	}
	if len(must(record.OpenLink(game.GameLink(), games.Open)).Moves()) != record.MaxMoves {
		t.Error("its link is not whole")
	}
	if _, err := record.ParseRecord(longest + "moves 2C@2\n"); !errors.Is(err, record.ErrTooManyMoves) {
		t.Errorf("one move more gave %v", err)
	}
}

func FuzzRecord(f *testing.F) {
	f.Add(leastRecord + "moves 7H 4C\n")
	f.Add("patience 1\ngame cartwheel\nrules pack-first\ndeal 9\nmoves turn\nundone turn\n")
	f.Add(string(must(os.ReadFile("testdata/record-1.txt"))))
	f.Fuzz(func(t *testing.T, text string) {
		record.LooksLikeRecord([]byte(text))
		rec, err := record.ParseRecord(text)
		var game *record.Table
		if err == nil {
			game, err = games.Open(rec)
		}
		if err != nil {
			if strings.Contains(err.Error(), "\x1b") {
				t.Fatalf("an escape code reached the message %q", err)
			}
			return
		}
		written := game.Record().String()
		if again := must(games.Open(must(record.ParseRecord(written)))).Record().String(); again != written {
			t.Fatalf("wrote\n%s\nand read\n%s", written, again)
		}
		game.Undo()
		game.Redo()
	})
}
