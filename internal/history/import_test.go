package history_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/record/recordtest"
)

func linesIn(h *history.History) (lines []string) {
	for _, r := range recordsOf(h) {
		lines = append(lines, strings.Join(r.Moves, " "))
	}
	slices.Sort(lines)
	return lines
}

func TestAContinuedGameIsOneGameInEitherOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := recordtest.AnyGame(t)
		early, late := savedText(table), savedText(recordtest.Wander(t, table))
		for _, order := range [][]string{{early, late, early, late}, {late, early}} {
			h := inMemory()
			importInto(h, order...)
			if all := recordsOf(h); len(all) != 1 || all[0].String() != late {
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
	h := inMemory()
	first := savedText(there)
	must(0, there.Play("4C"))
	got := importInto(h, savedText(here), first, first, savedText(there), first)
	if got != (history.Imported{Added: 2, Continued: 1, Known: 2}) || !slices.Equal(linesIn(h), []string{"5H", "7H 4C"}) {
		t.Errorf("got %+v and %q", got, linesIn(h))
	}
}

func TestRecordsWithNoIdentityAreMatchedByTheirMoves(t *testing.T) {
	h, elsewhere := inMemory(), inMemory()
	stream := []string{leastRecord + "moves 7H\n", leastRecord + "moves 7h 4♣\n", leastRecord + "moves 5H\n", leastRecord}
	if got := importInto(h, stream...); got != (history.Imported{Added: 2, Continued: 1, Known: 1}) {
		t.Errorf("the first import gave %+v", got)
	}
	importInto(elsewhere, stream...)
	for _, r := range recordsOf(elsewhere) {
		stream = append(stream, r.String())
	}
	if got := importInto(h, stream...); got != (history.Imported{Known: 6}) || !slices.Equal(linesIn(h), []string{"5H", "7H 4C"}) {
		t.Errorf("the second gave %+v and %q", got, linesIn(h))
	}
}

func TestManyGamesOfOneDealAreEachKeptOnce(t *testing.T) {
	var stream []string
	var grow func(table *record.Table)
	leaves := 0
	grow = func(table *record.Table) {
		stream = append(stream, table.Record().String())
		if len(table.Moves()) == 4 {
			leaves++
			return
		}
		for _, move := range table.Position().Legal() {
			next := table.Clone()
			must(0, next.Play(move))
			grow(next)
		}
	}
	grow(dealt("gaps", 1))
	h := inMemory()
	if first, second := importInto(h, stream...), importInto(h, stream...); leaves < 50 || first.Added != leaves || second.Known != len(stream) {
		t.Errorf("%d records of %d games gave %+v, then %+v", len(stream), leaves, first, second)
	}
}

func TestImportTakesTheSoundRecordsAndNamesTheRest(t *testing.T) {
	h := inMemory()
	stream := "patience 3\nnew things\n" + leastRecord + "moves KS\n" + leastRecord + "moves 7H\n"
	got, err := h.Import(strings.NewReader(stream))
	if got != (history.Imported{Added: 1, Refused: 2}) || err == nil ||
		!strings.Contains(err.Error(), "line 1: this record is in format version 3") || !strings.Contains(err.Error(), "line 3: move 1 (KS)") {
		t.Errorf("got %+v and %v", got, err)
	}
}

func TestAnImportedRecordWithNoIDIsThePlayersOwn(t *testing.T) {
	h := inMemory()
	file := dealt("gaps", 1, "7H", "4C")
	if history.FindOwn(h, file) != nil {
		t.Fatal("it is the player's own before it is imported")
	}
	importInto(h, file.Record().String())
	own := history.FindOwn(h, file)
	if own == nil || own.Record().ID != recordsOf(h)[0].ID {
		t.Fatalf("after the import it is %v", own)
	}
	must(0, errors.Join(own.Play("5H"), h.SaveTable(own)))
	if own = history.FindOwn(h, file); own == nil || own.MoveCount() != 3 {
		t.Errorf("once it has been played on, it is %v", own)
	}
	if history.FindOwn(h, dealt("gaps", 1, "7H")) != nil {
		t.Error("a friend's game that began alike is taken for it")
	}
}
