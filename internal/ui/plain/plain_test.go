package plain

import (
	"context"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/search"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

func options(t *testing.T, rec string) Options {
	t.Helper()
	history, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	r, err := record.ParseRecord("patience 1\n" + rec)
	if err != nil {
		t.Fatal(err)
	}
	dealt, err := games.Open(r)
	if err != nil {
		t.Fatal(err)
	}
	return Options{Store: history, Table: dealt}
}

const gapsDeal = "game gaps\nrules book\ndeal 1\n"

func run(t *testing.T, o Options, input string) string {
	t.Helper()
	var out strings.Builder
	o.In, o.Out = strings.NewReader(input), &out
	if err := Run(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func savedMoves(o Options) string { return strings.Join(o.Store.InHand("").Moves(), " ") }

// A transcript is a record, an empty line, and then a game in which the typed lines begin with "> ".
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no transcripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			record, talk, _ := strings.Cut(string(want), "\n\n")
			var out strings.Builder
			o := options(t, record)
			o.Out = &out
			g, err := begin(t.Context(), o)
			if err != nil {
				t.Fatal(err)
			}
			g.Scripted = false
			for line := range strings.Lines(talk) {
				if typed, isInput := strings.CutPrefix(line, "> "); isInput {
					out.WriteString(line)
					g.runLine(typed)
					g.flush()
				}
			}
			got := record + "\n\n" + regexp.MustCompile(`\d+:\d\d`).ReplaceAllString(out.String(), "M:SS")
			if *update {
				err = os.WriteFile(path, []byte(got), 0o600)
			}
			if err != nil || !*update && got != string(want) {
				t.Errorf("%v; if this is right, run with -update:\n%s", err, got)
			}
		})
	}
}

func TestWinEachGameThroughAPipe(t *testing.T) {
	for _, record := range []string{"game gaps\nrules one-deal\nranks 6\ndeal 2\n", "game cartwheel\nrules book\ndeal 1\n"} {
		o := options(t, record)
		win := o.Table.Game().NewSolver().Solve(t.Context(), o.Table.Position(), search.Limits{Nodes: 1_000_000}).Moves
		if out := run(t, o, strings.Join(win, "\n")); !strings.Contains(out, "You have won") || savedMoves(o) != strings.Join(win, " ") {
			t.Errorf("%s was not won and saved:\n%s", record, out)
		}
	}
}

func TestHelpFromTheCoach(t *testing.T) {
	o := options(t, "game cartwheel\nrules book\ndeal 1\n")
	out := run(t, o, "hint\nlamp\nreview\nback\nsolution\n")
	for _, want := range []string{"Hint: ", "This game can be won.", "can still be won", "no need to go back", "From your position, the win takes"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q was not said:\n%s", want, out)
		}
	}
	want := []record.Help{record.HelpHint, record.HelpLamp, record.HelpReview, record.HelpSolution}
	if got := o.Store.InHand("").Record().Help; !slices.Equal(got, want) {
		t.Errorf("the help saved is %v", got)
	}
	lines := strings.Split(strings.TrimSpace(out), "\n")
	o.Table = nil
	if !strings.Contains(run(t, o, lines[len(lines)-1]), "with help") {
		t.Error("the solution did not win an aided game")
	}
}

func TestInputAsEditorsSaveIt(t *testing.T) {
	want := run(t, options(t, gapsDeal), "7H\n6H\n")
	for _, input := range []string{
		"\uFEFF7H\r\n6H\r\n", "7h\r6h", "\n  7♥ \t\n\n6♡\n", "7H, 6H", "\xff\xfe7\x00H\x00\r\x00\n\x006\x00H\x00", "7H\n6H\nQUIT\n4C\n",
	} {
		if got := run(t, options(t, gapsDeal), input); got != want {
			t.Errorf("%q gave:\n%s", input, got)
		}
	}
}

func TestAScriptIsNotAskedQuestions(t *testing.T) {
	o := options(t, "game gaps\nrules montana\ndeal 1\n")
	run(t, o, "redeal\n")
	if savedMoves(o) != "redeal" {
		t.Error("the redeal was not played")
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("x", len(p))), nil }

func TestALineWithoutEndIsRefusedAndNothingIsLost(t *testing.T) {
	o := options(t, gapsDeal)
	o.In, o.Out = io.MultiReader(strings.NewReader("7H\n"), endless{}), io.Discard
	if err := Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), "line 2") || savedMoves(o) != "7H" {
		t.Errorf("Run gave %v, and saved %q", err, savedMoves(o))
	}
}

type writerFunc func(string)

func (f writerFunc) Write(p []byte) (int, error) { f(string(p)); return len(p), nil }

func TestAMoveIsSavedBeforeItIsAnnouncedAndCancellingStops(t *testing.T) {
	o := options(t, gapsDeal)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	silence, hangUp := io.Pipe()
	defer hangUp.Close()
	o.In = io.MultiReader(strings.NewReader("\n\n\n\n7H\n"), silence)
	o.Out = writerFunc(func(text string) {
		if strings.Contains(text, "7 of hearts from") {
			cancel()
			if savedMoves(o) != "7H" {
				t.Error("the move was announced first")
			}
		}
	})
	if err := Run(ctx, o); err != nil {
		t.Error(err)
	}
}

func TestAnUnsavedGameGoesOnAndIsPrintedAtTheEnd(t *testing.T) {
	o := options(t, gapsDeal)
	o.Store = nil
	out := run(t, o, "7H\nnew 2\n")
	if strings.Count(out, "Not saved") != 1 || !strings.Contains(out, "patience 2\n"+gapsDeal) || !strings.Contains(out, "moves 7H\n") {
		t.Errorf("the output is:\n%s", out)
	}
}

func TestTypedTextCannotSteerTheTerminal(t *testing.T) {
	if out := run(t, options(t, gapsDeal), "\x1b[2J\nnew \x1b[2J\nresume \x07\n"); strings.ContainsAny(out, "\x1b\x07") {
		t.Errorf("the output holds control characters: %q", out)
	}
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	const wheelDeal = "game cartwheel\nrules book\ndeal 1\n"
	for _, c := range []struct{ record, typed, played string }{
		{wheelDeal, "5 hub", ""}, // the 2 of clubs fits only its Spoke
		{wheelDeal, "2C to the hub", ""},
		{wheelDeal, "2 hub 5 to its Spoke", "2@hub 5@spoke"},
		{wheelDeal, "King of Spades to the Hub, 2c@spoke", "2@hub 5@spoke"},
		{wheelDeal, "t heap hub", "turn heap@hub"},
		{wheelDeal, "5 2", "5@spoke 2@hub"},
		{wheelDeal, "2C 2C", "5@spoke"}, // the 3 of clubs fits, but was not named
		{wheelDeal, "clubs", "5@spoke"},
		{gapsDeal, "seven of hearts, 6 of hearts 2h to row 1", "7H 6H 2H@1"},
		{gapsDeal, "7H 6H 2S 2", "7H 6H"}, // the gap is in row 1
		{gapsDeal, "7H row 1\nexit\n4C", "7H"},
	} {
		o := options(t, c.record)
		said := run(t, o, c.typed)
		if savedMoves(o) != c.played {
			t.Errorf("%q played %q, not %q:\n%s", c.typed, savedMoves(o), c.played, said)
		}
	}
}

func TestNamingABuiltCardSaysSo(t *testing.T) {
	for _, typed := range []string{"AC", "AC@hub"} {
		if said := run(t, options(t, "game cartwheel\nrules book\ndeal 1\n"), typed); !strings.HasSuffix(said, "The ace of clubs on show is already built.\n") {
			t.Errorf("to %s it said:\n%s", typed, said)
		}
	}
}

func TestOnlyASolutionThatSawHiddenCardsSaysSo(t *testing.T) {
	for record, hidden := range map[string]bool{gapsDeal + "ranks 7\n": false, "game cartwheel\nrules book\ndeal 1\n": true} {
		said := run(t, options(t, record), "solution")
		if !strings.Contains(said, "the win takes") || strings.Contains(said, "looks at") != hidden {
			t.Errorf("for %q it said:\n%s", record, said)
		}
	}
}

func TestADealNumberKeepsItsCommas(t *testing.T) {
	if out := run(t, options(t, gapsDeal), "new 1,234\nnew 5 7\n"); !strings.Contains(out, "deal 1234,") || strings.Contains(out, "deal 7,") {
		t.Error(out)
	}
}

func TestAQuestionIsAnsweredByWhereTheCardGoes(t *testing.T) {
	o := options(t, "game gaps\nrules book\nranks 6\ndeal 11\n")
	if out := run(t, o, "2H\n3\n"); !strings.Contains(out, "Where should") || savedMoves(o) != "2H@3" {
		t.Error(out)
	}
}
