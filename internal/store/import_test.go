package store_test

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/patience/patience/internal/record"
)

func manyGames(t *testing.T, count int) string {
	var stream strings.Builder
	for n := range count {
		stream.WriteString(playOn(t, deal(t, "gaps", uint32(n+1)), 5, 1).Record().String())
	}
	return stream.String()
}

func TestExportThenImportGivesTheSameHistory(t *testing.T) {
	first, second := open(t, t.TempDir()), open(t, t.TempDir())
	_, err := first.Import(strings.NewReader(manyGames(t, 70)))
	check(t, err)
	check(t, first.SaveTable(deal(t, "gaps", 1))) // a second game of one deal
	for _, want := range []record.Imported{{Added: 71}, {Known: 71}} {
		got, err := second.Import(strings.NewReader(export(t, first)))
		if got != want || err != nil || export(t, second) != export(t, first) {
			t.Fatalf("imported %+v, %v; want %+v and equal exports", got, err, want)
		}
	}
	if second.InHand("").Record().ID != first.InHand("").Record().ID {
		t.Error("the game in hand did not come along")
	}
}

func TestImportLeavesTheGameInHandAlone(t *testing.T) {
	s := open(t, t.TempDir())
	check(t, s.SaveTable(deal(t, "gaps", 99)))
	_, err := s.Import(strings.NewReader(manyGames(t, 2)))
	check(t, err)
	if got := s.InHand("").Setup().Deal; got != 99 {
		t.Errorf("deal %d is in hand", got)
	}
}

func TestTwoImportsAtOnceDoubleNothing(t *testing.T) {
	dir, stream := t.TempDir(), manyGames(t, 70)
	var importers sync.WaitGroup
	for range 2 {
		s := open(t, dir)
		importers.Go(func() {
			if _, err := s.Import(strings.NewReader(stream)); err != nil {
				t.Error(err)
			}
		})
	}
	importers.Wait()
	if got := len(stored(t, open(t, dir))); got != 70 {
		t.Errorf("the store holds %d games", got)
	}
}

func TestTheGameInHandIsFollowedWhenAForkTakesItsID(t *testing.T) {
	here, there, game := open(t, t.TempDir()), open(t, t.TempDir()), deal(t, "gaps", 1)
	check(t, here.SaveTable(game))
	_, err := there.Import(strings.NewReader(export(t, here)))
	other := there.InHand("")
	check(t, errors.Join(err, game.Play("7H"), here.SaveTable(game), other.Play("5H"), there.SaveTable(other)))
	_, err = here.Import(strings.NewReader(export(t, there)))
	if got := here.InHand("gaps"); err != nil || got.LastMove() != "7H" || got.Record().ID != game.Record().ID+"--2" {
		t.Fatalf("%v; in hand is\n%s", err, got.Record())
	}
	// Once one copy has gone both ways, the forks are one game again.
	other.Undo()
	check(t, errors.Join(other.Play("7H"), there.SaveTable(other)))
	_, err = here.Import(strings.NewReader(export(t, there)))
	if err != nil || export(t, here) != export(t, there) || here.InHand("") == nil {
		t.Errorf("%v; the history is\n%s", err, export(t, here))
	}
}
