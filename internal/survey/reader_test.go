package survey

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"unicode"
)

const sampleLine = `{"game":"gaps","rules":"book","deal":7,"ranks":13,"verdict":"winnable","player":"solver"}`

func readAll(text string) (results []Result, err error) {
	_, err = Read(context.Background(), "file", strings.NewReader(text), func(_ int, r *Result) error {
		results = append(results, *r)
		return nil
	})
	return results, err
}

func TestOtherSpellingsOfALine(t *testing.T) {
	for _, line := range []string{
		sampleLine,
		`{"trace":[` + strings.Repeat("[1],", 1000) + "[]]," + sampleLine[1:],
		`{"trace":[` + strings.Repeat("[1],", 100_000) + "[]]," + sampleLine[1:],
		`{ "verdict": "winnable", "deal": 7, "rules": "one-deal+redeals=1", "game": "Gaps" }`,
		`{"game":"gaps","rules":"book","deal":7.0,"ranks":13.0,"verdict":"winnable","outcome":null,"start":null}`,
		`{"game":"g\u0061ps","rules":"book","de\u0061l":7,"note":{"deal":8,"verdict":"unknown"},"verdict":"winnable"}`,
	} {
		results, err := readAll(line)
		if err != nil || len(results) != 1 {
			t.Fatalf("%s: %v", line, err)
		}
		if r := results[0]; r.Series != (Series{"gaps", "book", 13, "solver"}) || r.Deal != 7 || r.State != Won {
			t.Errorf("%s: got %+v", line, r)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{`"deal":7,`, ``, `"deal" is missing`},
		{`:7`, `:0`, `"deal" must be a number from 1 to 4294967295, not 0`},
		{`:7`, `:4294967296`, `"deal" must be`},
		{`:7`, `:7.5`, `"deal" must be`},
		{`:13`, `:"13"`, `"ranks" must be a whole number, not the text "13"`},
		{`:13`, `:NaN`, `'N' looking for beginning of value, at column 48`},
		{`:13`, `:14`, `14`},
		{`gaps`, `chess`, `no game is called "chess"`},
		{`book`, `mine`, `rules are called "mine"`},
		{`"rules":"book",`, ``, `"rules" is missing`},
		{`winnable`, `maybe`, `"verdict" must be winnable, unwinnable or unknown, not the text "maybe"`},
		{`"verdict":"winnable"`, `"outcome":"playing"`, `"outcome" must be won or lost`},
		{`"verdict":"winnable","player":"solver"`, `"outcome":"won"`, `"player" is missing`},
		{`"player"`, `"outcome":"lost","player"`, `either a "verdict" or an "outcome"`},
		{`solver`, `\u001b[2J`, `printable characters, not the text "\x1b[2J"`},
		{`"player"`, `"verdict":"unknown","player"`, `"verdict" is given twice`},
		{`"player"`, `"de\u0061l":8,"player"`, `"deal" is given twice`},
		{`"player"`, `"limits":{"time":1,"time":2},"player"`, `"time" is given twice`},
		{`"player"`, `"start":[["2C"]],"player"`, `typed-in layout`},
		{`"player"`, `"played":["7H"],"player"`, `a game in progress`},
		{`}`, `}` + sampleLine, `one whole JSON object on each line`},
		{`13`, strings.Repeat("[", 1<<20), `one whole JSON object on each line`},
	} {
		_, err := readAll(sampleLine + "\n\n" + strings.Replace(sampleLine, c.old, c.changed, 1) + "\n" + sampleLine)
		if err == nil || !strings.HasPrefix(err.Error(), "file, line 3: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40s: got %v, want %s", c.changed, err, c.want)
		}
	}
}

// FuzzRead holds the quick parser to the standard library's reading of whatever it accepts.
func FuzzRead(f *testing.F) {
	f.Add(sampleLine)
	f.Add(sampleLine + "\r\n" + sampleLine[:40])
	f.Add(`{"game":"cartwheel","rules":"book","deal":1,"outcome":"lost","moves":["turn"],"player":"fair","limits":{"time":1}}`)
	f.Add("\xff\xfe{\x00\"\x00g\x00")
	f.Fuzz(func(t *testing.T, text string) {
		results, err := readAll(text)
		if err != nil && strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("the message %q holds a control character", err)
		}
		for _, r := range results {
			if _, err := r.Start(r.Deal); err != nil || r.State == 0 {
				t.Errorf("%+v was accepted: %v", r, err)
			}
		}
		if text == "" {
			return
		}
		r, err := parse(text)
		if err != nil {
			return
		}
		var members map[string]json.RawMessage
		var deal float64
		if err := json.Unmarshal([]byte(text), &members); err != nil {
			t.Fatalf("accepted, but not JSON: %v", err)
		}
		if err := json.Unmarshal(members["deal"], &deal); err != nil || deal != float64(r.Deal) {
			t.Errorf("read deal %d, but it is %s", r.Deal, members["deal"])
		}
	})
}
