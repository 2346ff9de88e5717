package record_test

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/record/recordtest"
	"github.com/patience/patience/internal/words"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

// must panics so that it can serve tests, properties and fuzz targets alike.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func dealt(name string, deal uint32, moves ...string) *record.Table {
	return must(games.Open(record.Record{Setup: game.Setup{Game: name, Deal: deal}, Moves: moves}))
}

// nearlyWon is a typed-in layout that is won by 4H.
func nearlyWon() *record.Table {
	g := must(games.Find("gaps"))
	rows := must(g.ReadLayout("2C 3C 4C -- / 2S 3S 4S -- / 2D 3D 4D -- / 2H 3H -- 4H"))
	return must(record.New(g, game.Setup{Game: "gaps", Layout: rows}))
}

func sameCards(a, b game.Position) bool { return reflect.DeepEqual(a.Cards(true), b.Cards(true)) }

func TestUndoAndRedoRetraceEveryPosition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := recordtest.AnyGame(t)
		positions := game.Positions()
		for i := len(positions) - 2; i >= 0; i-- {
			if !game.Undo() || !sameCards(game.Position(), positions[i]) {
				t.Fatalf("undo did not return to position %d", i)
			}
		}
		for i, want := range positions[1:] {
			if !game.Redo() || !sameCards(game.Position(), want) {
				t.Fatalf("redo did not return to position %d", i+1)
			}
		}
	})
}

func TestACloneLeavesItsOriginalAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := recordtest.AnyGame(t)
		before := game.Record().String()
		recordtest.Wander(t, game.Clone())
		if after := game.Record().String(); after != before {
			t.Fatalf("it went from\n%s\nto\n%s", before, after)
		}
	})
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	table := dealt("gaps", 1, "7H", "4C")
	table.Undo()
	before := table.Record().String()
	if _, refused := words.RefusalIn(table.Play("KS")); !refused || table.Record().String() != before {
		t.Errorf("refused: %v; the record is now\n%s", refused, table.Record())
	}
}

func TestRestartCanBeUndoneEvenAfterASave(t *testing.T) {
	game := dealt("cartwheel", 1, "turn", "turn", "turn")
	game.Restart()
	game.Restart()
	game = must(games.Open(must(record.ParseRecord(game.Record().String()))))
	if len(game.Moves()) != 0 || !game.CanUndo() || !game.Undo() || len(game.Moves()) != 3 || game.Aided() {
		t.Errorf("got\n%s", game.Record())
	}
}

func TestGoingBackPastAHiddenCardIsHelp(t *testing.T) {
	for name, back := range map[string]func(*record.Table){
		"undo":          func(game *record.Table) { game.Undo() },
		"go to":         func(game *record.Table) { game.GoTo(0) },
		"restart, redo": func(game *record.Table) { game.Restart(); game.Redo() },
		"restart, play": func(game *record.Table) { game.Restart(); must(0, game.Play(game.Position().Legal()[0])) },
	} {
		open, hidden := dealt("gaps", 1, "7H"), dealt("cartwheel", 1, "turn")
		back(open)
		back(hidden)
		if open.Aided() || !hidden.Aided() {
			t.Errorf("%s: aided is %v with no card hidden, and %v with one", name, open.Aided(), hidden.Aided())
		}
	}
}

func TestThePlanLastsWhileItIsFollowed(t *testing.T) {
	game := dealt("gaps", 1)
	game.SetPlan([]string{"7H", "4C", "5H"})
	must(0, game.Play("7♥"))
	if got := game.Plan(); !slices.Equal(got, []string{"4C", "5H"}) {
		t.Errorf("the plan is %v", got)
	}
	left, undone := game.Clone(), game.Clone()
	must(0, left.Play("5H"))
	undone.Undo()
	if left.Plan() != nil || undone.Plan() != nil {
		t.Errorf("the plan outlived another move (%v) or an undo (%v)", left.Plan(), undone.Plan())
	}
}

func TestTheFirstWinStands(t *testing.T) {
	table := nearlyWon()
	table.AddTime(time.Minute)
	must(0, table.Play("4H"))
	table.UseHelp(record.HelpReview)
	table.Undo()
	table.AddTime(time.Minute)
	table.Redo()
	table.Undo()
	if got, want := table.Record().Result, (record.Result{Outcome: game.Won, Moves: 1, Played: time.Minute}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
