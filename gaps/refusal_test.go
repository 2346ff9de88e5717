package gaps_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/patience/patience/gaps"
)

const (
	open    = "2C 3C -- 4H / -- 4C -- -- / 2S 3H 4S 2H / 3S 2D 4D 3D"
	stuck   = "2C 4C -- -- / 2H 4H -- -- / 2S 4S 3C 3H / 2D 4D 3S 3D"
	inOrder = "2C 3C 4C -- / 2H 3H 4H -- / 2S 3S 4S -- / 2D 3D 4D --"
)

func layOut(layout, rules string) gaps.Position {
	return must(gaps.New(rowsOf(layout), must(gaps.ParseRules(rules)), 0))
}

// wording gives a refusal's reason and the places in the way.
func wording(err error) string {
	if refusal, ok := errors.AsType[*gaps.MoveError](err); ok {
		return fmt.Sprint(refusal.Reason, " ", refusal.InTheWay)
	}
	return fmt.Sprint("not a MoveError: ", err)
}

func TestAnIllegalMoveSaysWhy(t *testing.T) {
	for _, c := range []struct{ layout, rules, move, want string }{
		{open, "book", "3C", "3♣ already follows 2♣ [row 1, column 1]"},
		{open, "book", "3S", "3♠ goes after 2♠, but 3♥ is there [row 3, column 2]"},
		{open, "book", "3H", "3♥ goes after 2♥, which is at the end of its row [row 3, column 4]"},
		{open, "book", "9H", "9♥ is not in this game []"},
		{open, "book", "AH", "A♥ is not in this game []"},
		{open, "book", "2H@4", "row 4, column 1 is not a gap: 3♠ is there [row 4, column 1]"},
		{open, "aisleriot", "2C@2", "2♣ heads a run, and these rules lock it there [row 1, column 1]"},
		{open, "basic", "2D@2", "the first gap of row 2 takes only 2♥ [row 3, column 4]"},
		{open, "book", "redeal", "a redeal is allowed only when nothing can move [row 2, column 2]"},
		{stuck, "one-deal", "redeal", "these rules allow no redeal []"},
		{inOrder, "montana", "redeal", "the game is already won []"},
	} {
		before := layOut(c.layout, c.rules)
		if after, err := before.Play(must(gaps.ParseMove(c.move))); wording(err) != c.want || after != before {
			t.Errorf("%s under %s: got %q, want %q", c.move, c.rules, wording(err), c.want)
		}
	}
	_, err := layOut(open, "book+any-time").Replay([]gaps.Move{gaps.Redeal, gaps.Redeal})
	if want := "move 2 (redeal): no redeal is left"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAWrongGapSaysWhatItTakes(t *testing.T) {
	p := layOut(open, "book")
	for to, want := range map[gaps.Place]string{
		{Row: 0, Column: 2}: "the gap after 3♣ takes 4♣ [row 2, column 2]",
		{Row: 1, Column: 0}: "a gap in the first column takes only a 2 []",
		{Row: 1, Column: 2}: "nothing goes after 4♣, the highest of its suit [row 2, column 2]",
		{Row: 1, Column: 3}: "nothing goes after a gap [row 2, column 3]",
		{Row: 1, Column: 4}: "there is no row 2, column 5 []",
	} {
		if _, err := p.MoveTo(p.At(gaps.Place{Row: 3, Column: 3}), to); wording(err) != want {
			t.Errorf("3♦ to %v: got %q, want %q", to, wording(err), want)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestFaultyInputNamesItsCause(t *testing.T) {
	for want, err := range map[string]error{
		`"8X" is not a move; moves look like 8C, 2H@3 or redeal`:           errorOf(gaps.ParseMove("8X")),
		`say which row from 1 to 4 takes 2♥, as in 2H@3`:                   errorOf(gaps.ParseMove("2H@5")),
		`only a 2 goes to the first column; to move 8♣, write 8C`:          errorOf(gaps.ParseMove("8C@1")),
		`redeals must be a number from 0 to 99, not 100`:                   errorOf(gaps.ParseRules("book+redeals=100")),
		`redeals must be a number from 0 to 99, not "many"`:                errorOf(gaps.ParseRules("book+redeals=many")),
		`redeals must be a number from 0 to 99, not -1`:                    errorOf(gaps.Deal(1, gaps.Rules{Redeals: -1}, 13)),
		`ranks must be from 4 to 13, not 14`:                               errorOf(gaps.Deal(1, gaps.Book(), 14)),
		`a Gaps layout has 4 rows, not 1`:                                  errorOf(gaps.New(rowsOf("2C"), gaps.Book(), 0)),
		`row 4 has 5 places, but row 1 has 4`:                              errorOf(gaps.New(rowsOf(open+" --"), gaps.Book(), 0)),
		"row 3, column 2: 3H is already at row 1, column 2\n3C is missing": errorOf(gaps.New(rowsOf("2C 3H"+open[5:]), gaps.Book(), 0)),
	} {
		if fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRulesAreSpelledOneWay(t *testing.T) {
	for text, want := range map[string]string{
		"book+redeals=0":                  "one-deal",
		"one-deal+fixed-suits":            "basic",
		" Book + locked-twos+redeals=2":   "aisleriot",
		"montana+random-gaps+redeals=3":   "addiction",
		"basic+locked-twos":               "book+redeals=0+locked-twos+fixed-suits",
		"addiction+fixed-suits+redeals=1": "book+any-time+random-gaps+fixed-suits",
	} {
		if got := must(gaps.ParseRules(text)).String(); got != want {
			t.Errorf("%q is spelled %s, not %s", text, got, want)
		}
	}
}
