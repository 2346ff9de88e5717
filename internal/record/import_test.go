package record_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

func importInto(storage record.MemoryStorage, records ...string) record.Imported {
	return must(record.Import(storage, strings.NewReader(strings.Join(records, "")), games.Open, time.Now()))
}

func linesIn(storage record.MemoryStorage) (lines []string) {
	for _, r := range storage.Records() {
		lines = append(lines, strings.Join(r.Moves, " "))
	}
	slices.Sort(lines)
	return lines
}

// savedText saves a game where nobody else has touched it.
func savedText(game *record.Table) string {
	game.Saved(record.Revise(game.Record(), nil, time.Now()))
	return game.Record().String()
}

func TestAContinuedGameIsOneGameInEitherOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		early, late := savedText(game), savedText(wander(t, game))
		for _, order := range [][]string{{early, late, early, late}, {late, early}} {
			storage := record.MemoryStorage{}
			importInto(storage, order...)
			if all := storage.Records(); len(all) != 1 || all[0].String() != late {
				t.Fatalf("want only\n%s\ngot\n%v", late, all)
			}
		}
	})
}

func TestAGameThatWentTwoWaysIsKeptBothWays(t *testing.T) {
	here := dealt("gaps", 1)
	savedText(here)
	there := here.Clone()
	must(0, here.Play("5H"))
	must(0, there.Play("7H"))
	storage := record.MemoryStorage{}
	first := savedText(there)
	must(0, there.Play("4C"))
	got := importInto(storage, savedText(here), first, first, savedText(there), first)
	if got != (record.Imported{Added: 2, Continued: 1, Known: 2}) || !slices.Equal(linesIn(storage), []string{"5H", "7H 4C"}) {
		t.Errorf("got %+v and %q", got, linesIn(storage))
	}
}

func TestRecordsWithNoIdentityAreMatchedByTheirMoves(t *testing.T) {
	storage, elsewhere := record.MemoryStorage{}, record.MemoryStorage{}
	stream := []string{leastRecord + "moves 7H\n", leastRecord + "moves 7h 4♣\n", leastRecord + "moves 5H\n", leastRecord}
	if got := importInto(storage, stream...); got != (record.Imported{Added: 2, Continued: 1, Known: 1}) {
		t.Errorf("the first import gave %+v", got)
	}
	importInto(elsewhere, stream...)
	for _, r := range elsewhere.Records() {
		stream = append(stream, r.String())
	}
	if got := importInto(storage, stream...); got != (record.Imported{Known: 6}) || !slices.Equal(linesIn(storage), []string{"5H", "7H 4C"}) {
		t.Errorf("the second gave %+v and %q", got, linesIn(storage))
	}
}

func TestManyGamesOfOneDealAreEachKeptOnce(t *testing.T) {
	var stream []string
	var grow func(game *record.Table)
	leaves := 0
	grow = func(game *record.Table) {
		stream = append(stream, game.Record().String())
		if len(game.Moves()) == 4 {
			leaves++
			return
		}
		for _, move := range game.Position().Legal() {
			next := game.Clone()
			must(0, next.Play(move))
			grow(next)
		}
	}
	grow(dealt("gaps", 1))
	storage := record.MemoryStorage{}
	if first, second := importInto(storage, stream...), importInto(storage, stream...); leaves < 50 || first.Added != leaves || second.Known != len(stream) {
		t.Errorf("%d records of %d games gave %+v, then %+v", len(stream), leaves, first, second)
	}
}

func TestImportTakesTheSoundRecordsAndNamesTheRest(t *testing.T) {
	storage := record.MemoryStorage{}
	stream := "patience 3\nnew things\n" + leastRecord + "moves KS\n" + leastRecord + "moves 7H\n"
	got, err := record.Import(storage, strings.NewReader(stream), games.Open, time.Now())
	if got != (record.Imported{Added: 1, Refused: 2}) || err == nil ||
		!strings.Contains(err.Error(), "line 1: this record is in format version 3") || !strings.Contains(err.Error(), "line 3: move 1 (KS)") {
		t.Errorf("got %+v and %v", got, err)
	}
}

func TestARetriedSaveDoesNotFork(t *testing.T) {
	game := dealt("gaps", 1)
	savedText(game)
	must(0, game.Play("7H"))
	stored := record.Revise(game.Record(), nil, time.Now())
	if again := record.Revise(game.Record(), &stored, time.Now()); again.ID != stored.ID {
		t.Error("the same moves, saved again, became another game")
	}
	other := dealt("gaps", 1, "5H").Record()
	other.ID, other.Revision = stored.ID, stored.Revision
	if record.Revise(other, &stored, time.Now()).ID == stored.ID {
		t.Error("another machine's game of the same revision replaced this one")
	}
}
