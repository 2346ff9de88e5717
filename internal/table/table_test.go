package table_test

import (
	"errors"
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/table"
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

func dealt(game string, deal uint32, moves ...string) *table.Table {
	return must(games.Open(table.Record{Setup: table.Setup{Game: game, Deal: deal}, Moves: moves}))
}

// nearlyWon is a typed-in layout that is won by 4H.
func nearlyWon() *table.Table {
	game := must(games.Find("gaps"))
	rows := must(game.ReadLayout("2C 3C 4C -- / 2S 3S 4S -- / 2D 3D 4D -- / 2H 3H -- 4H"))
	return must(table.New(game, table.Setup{Game: "gaps", Layout: rows}))
}

// wander does what a player may do, in any order.
func wander(t *rapid.T, game *table.Table) *table.Table {
	for _, act := range rapid.SliceOfN(rapid.IntRange(0, 99), 0, 80).Draw(t, "acts") {
		switch legal := game.Position().Legal(); {
		case act < 70 && len(legal) > 0:
			must(0, game.Play(legal[act%len(legal)]))
		case act < 85:
			game.Undo()
		case act < 93:
			game.Redo()
		case act < 96:
			game.Restart()
		case act < 98:
			game.AddTime(time.Duration(act) * 1001 * time.Millisecond)
		default:
			game.UseHelp(table.HelpHint)
			game.SetPlan(legal)
		}
	}
	return game
}

func anyGame(t *rapid.T) *table.Table {
	game := rapid.SampledFrom(games.All()).Draw(t, "game")
	about := game.About()
	return wander(t, must(table.New(game, table.Setup{
		Game:  about.Name,
		Rules: rapid.SampledFrom(about.RuleSets).Draw(t, "rules").Name,
		Ranks: rapid.IntRange(about.MinRanks, about.MaxRanks).Draw(t, "ranks"),
		Deal:  rapid.Uint32Min(1).Draw(t, "deal"),
	})))
}

func sameCards(a, b table.Position) bool { return reflect.DeepEqual(a.Cards(true), b.Cards(true)) }

func TestUndoAndRedoRetraceEveryPosition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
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
		game := anyGame(t)
		before := game.Record().String()
		wander(t, game.Clone())
		if after := game.Record().String(); after != before {
			t.Fatalf("it went from\n%s\nto\n%s", before, after)
		}
	})
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	game := dealt("gaps", 1, "7H", "4C")
	game.Undo()
	before := game.Record().String()
	if _, refused := errors.AsType[*table.Refusal](game.Play("KS")); !refused || game.Record().String() != before {
		t.Errorf("refused: %v; the record is now\n%s", refused, game.Record())
	}
}

func TestRestartCanBeUndoneEvenAfterASave(t *testing.T) {
	game := dealt("cartwheel", 1, "turn", "turn", "turn")
	game.Restart()
	game.Restart()
	game = must(games.Open(must(table.ParseRecord(game.Record().String()))))
	if len(game.Moves()) != 0 || !game.CanUndo() || !game.Undo() || len(game.Moves()) != 3 || game.Aided() {
		t.Errorf("got\n%s", game.Record())
	}
}

func TestGoingBackPastAHiddenCardIsHelp(t *testing.T) {
	for name, back := range map[string]func(*table.Table){
		"undo":          func(game *table.Table) { game.Undo() },
		"go to":         func(game *table.Table) { game.GoTo(0) },
		"restart, redo": func(game *table.Table) { game.Restart(); game.Redo() },
		"restart, play": func(game *table.Table) { game.Restart(); must(0, game.Play(game.Position().Legal()[0])) },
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
	game := nearlyWon()
	game.AddTime(time.Minute)
	must(0, game.Play("4H"))
	game.UseHelp(table.HelpReview)
	game.Undo()
	game.AddTime(time.Minute)
	game.Redo()
	game.Undo()
	if got, want := game.Record().Result, (table.Result{Outcome: table.Won, Moves: 1, Played: time.Minute}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
