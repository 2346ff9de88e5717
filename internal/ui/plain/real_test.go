package plain

import (
	"strings"
	"testing"

	"github.com/patience/patience/internal/words"
)

// lastAnswer types lines as a person would, and returns what was said to the last.
func lastAnswer(t *testing.T, record string, lines ...string) string {
	t.Helper()
	var out strings.Builder
	o := options(t, record)
	o.Out = &out
	g, err := begin(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	g.Scripted = false
	for _, line := range lines {
		out.Reset()
		g.runLine(line)
		g.flush()
	}
	return out.String()
}

func TestHelpAndRealCardsInAnyOrder(t *testing.T) {
	const small = "game gaps\nrules book\nranks 9\ndeal 1\n"
	const blocked = "game gaps\nrules book\nstart 2C 4C -- --\nstart 2H 4H -- --\nstart 2S 4S 3S 3C\nstart 2D 4D 3D 3H\n"
	const rim = "QH KS 6S JS 2C 5C 9C QC 5H 7H 4C TD 6C TH 9H 3C TS 8H"
	for _, c := range []struct{ record, typed, want string }{
		{small, "on/hint", "Hint: Look at"},
		{small, "on/hint/show", "In this win"},
		{small, "puzzle 5/jd qc/games/again", "Back before move 2"},
		{small, "puzzle 5/hint/return", "Gaps, deal 1"},
		{small, "puzzle 1/puzzles/next", "Course, 2 of"},
		{small, "puzzle 1/solution/next", "Move 2 of"},
		{small, "method", "Next place: 5 for each row"},
		{small, "method/course", "Method, 1 of 8"},
		{small, "method/example", "1000000481"},
		{blocked, "solve", "numbered shuffle"},
		{small, "new real/2s 3s/row 1", "Row 1: 2 of spades, 3 of spades, to come"},
		{small, "new real/2s 3s/where 3s", "Row 1, column 2 has 3 of spades."},
		{small, "new real/2s 3s/hint", "Enter the rest of the cards first"},
		{small, "new real/2s 3s/2s", "Type change (correct it)"},
		{small, "new real/2s 3s/4s 2s", "none of these was taken. Which card is at row 1, column 3? Type change"},
		{small, "new real/2s 3s/2s/change/2h/2s/row 1", "Row 1: 2 of hearts, 3 of spades, 2 of spades, to come"},
		{small, "new cartwheel real/" + rim + "/solution", "needs the order of the pack"},
	} {
		if got := lastAnswer(t, c.record, strings.Split(c.typed, "/")...); !strings.Contains(got, c.want) {
			t.Errorf("%s gives\n%swant %s", c.typed, got, c.want)
		}
	}
	if got := lastAnswer(t, small, "new real", "moves"); strings.Contains(got, "takes") {
		t.Errorf("it reads out the game that was left:\n%s", got)
	}
}

func TestAWinThatAdoptsAGameIsToldOnce(t *testing.T) {
	for _, last := range []string{"4d", "finish"} {
		got := lastAnswer(t, "game gaps\nrules book\nstart 2C 3C 4C --\nstart 2H 3H 4H --\nstart 2S 3S 4S --\nstart 2D -- 3D 4D\nmoves 3D\n", last)
		if strings.Count(got, "You have won") != 1 || !strings.Contains(got, "shared game") || strings.Contains(got, "now yours") {
			t.Error(got)
		}
	}
}

func TestASentenceThatBeginsWithACourtCardHasItsCapital(t *testing.T) {
	var g console
	g.spoken = words.CardSpeller()
	g.say("K♦ waits. Q♦ goes after J♦.")
	if g.held.String() != "King of diamonds waits. Queen of diamonds goes after jack of diamonds.\n" {
		t.Error(g.held.String())
	}
}

func TestTheCardThatIsFilledInMayBeTypedAnyway(t *testing.T) {
	lines := []string{"new real"}
	lines = append(lines, strings.Fields("2C -- 4C 4H  2H 3H 4S --  2S 3S 4D --  2D 3D -- 3C")...)
	const small = "game gaps\nrules book\nranks 4\ndeal 1\n"
	if got := lastAnswer(t, small, lines...); !strings.Contains(got, "was filled in already") {
		t.Errorf("the last card gives\n%s", got)
	}
	if got := lastAnswer(t, small, append(lines, "3C")...); !strings.Contains(got, "to row 1, column 2") {
		t.Errorf("typing it again gives\n%s", got)
	}
}
