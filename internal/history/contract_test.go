package history_test

import (
	"errors"
	"io"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
	"github.com/patience/patience/internal/store/browser"
)

// faulty is a storage that refuses to write while it is full.
type faulty struct {
	history.Storage
	full error
}

func (f *faulty) Write(changes history.Changes) error {
	if f.full != nil {
		return f.full
	}
	return f.Storage.Write(changes)
}

// TestEveryStorageKeepsTheContract holds the disk and the browser to the same behaviour.
func TestEveryStorageKeepsTheContract(t *testing.T) {
	for name, law := range map[string]func(*testing.T, history.Storage){
		"an empty history":           anEmptyHistoryHasNothing,
		"the games in hand":          eachKindKeepsItsGameInHand,
		"a lost list":                theGamesInHandAreFoundAgain,
		"two windows":                aStaleSaveBecomesAGameOfItsOwn,
		"a game that is looked at":   amendingAndKeepingTakeNothingInHand,
		"export and import":          exportThenImportGivesTheSameHistory,
		"a fork in hand":             theGameInHandIsFollowedWhenAForkTakesItsID,
		"a later version":            aLaterVersionIsNamedAndNeverOverwritten,
		"a damaged game":             aDamagedGameIsNamedOnce,
		"a failed save":              aFailedSaveChangesNothingAndCanBeRetried,
		"statistics that start anew": statisticsStartAfreshAndComeBack,
	} {
		t.Run("disk/"+name, func(t *testing.T) { law(t, store.NewFolder(t.TempDir())) })
		t.Run("browser/"+name, func(t *testing.T) { law(t, browser.Storage{Texts: browser.Memory{}}) })
	}
}

func write(s history.Storage, id, text string) {
	must(0, s.Lock(func() error { return s.Write(history.Changes{Put: []history.Entry{{ID: id, Text: text}}}) }))
}

func anEmptyHistoryHasNothing(t *testing.T, s history.Storage) {
	h := history.New(s)
	if h.InHand("") != nil || exportOf(h) != "" || len(statisticsOf(h)) > 0 || h.Warnings() != nil {
		t.Error("it is not empty")
	}
	for _, id := range []string{"0123456789abcdef", "../games/0123456789abcdef", ""} {
		if _, err := h.Load(id); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("loading %q gave %v", id, err)
		}
	}
	if h.Keep(record.Record{ID: "../elsewhere"}) == nil {
		t.Error("a path was taken as an ID")
	}
}

func eachKindKeepsItsGameInHand(t *testing.T, s history.Storage) {
	for _, table := range []*record.Table{dealt("cartwheel", 3, "turn"), dealt("gaps", 2), dealt("gaps", 1, "7H")} {
		must(0, history.New(s).SaveTable(table))
	}
	importInto(history.New(s), leastRecord+"moves 5H\n")
	for slot, want := range map[string]string{"": "7H", "gaps": "7H", "cartwheel": "turn"} {
		if got := history.New(s).InHand(slot).LastMove(); got != want {
			t.Errorf("the game in hand for %q has played %q", slot, got)
		}
	}
}

func theGamesInHandAreFoundAgain(t *testing.T, s history.Storage) {
	wheel := dealt("cartwheel", 3, "turn")
	text := savedText(wheel)
	write(s, wheel.Record().ID, text)
	h := history.New(s)
	must(0, h.SaveTable(dealt("gaps", 1)))
	if h.InHand("cartwheel") == nil || h.InHand("").Setup().Game != "gaps" {
		t.Error("the save has hidden the other game")
	}
}

func aStaleSaveBecomesAGameOfItsOwn(t *testing.T, s history.Storage) {
	one, other := history.New(s), history.New(s)
	must(0, one.SaveTable(dealt("gaps", 1)))
	a, b := one.InHand(""), other.InHand("")
	must(0, a.Play("7H"))
	retried := a.Clone()
	must(0, errors.Join(one.SaveTable(a), one.SaveTable(retried), b.Play("5H"), other.SaveTable(b)))
	must(0, errors.Join(a.Play("4C"), one.SaveTable(a), other.SaveTable(b)))
	if lines := linesIn(one); !slices.Equal(lines, []string{"5H", "7H 4C"}) {
		t.Errorf("the games are %q", lines)
	}
}

func amendingAndKeepingTakeNothingInHand(t *testing.T, s history.Storage) {
	h, past := history.New(s), dealt("gaps", 1, "7H")
	must(0, errors.Join(h.SaveTable(past), h.SaveTable(dealt("gaps", 15, "TD"))))
	past.UseHelp(record.HelpReview)
	mistake := past.Mistake(1).Record()
	must(0, errors.Join(h.Amend(past), h.Keep(mistake.Unplayed(time.Now())), h.Keep(mistake.Unplayed(time.Now()))))
	if h.InHand("").Setup().Deal != 15 || must(history.Find(h, history.Last, "")).Setup().Deal != 15 || len(recordsOf(h)) != 3 {
		t.Errorf("the history is\n%s", exportOf(h))
	}
	if got := statisticsOf(h)[0]; got.Aided.Abandoned != 1 || got.Unaided.Playing != 1 {
		t.Errorf("the statistics are %+v", got)
	}
}

func exportThenImportGivesTheSameHistory(t *testing.T, s history.Storage) {
	first, second := merged(sample("../frozen/testdata/version-2/export.txt")), history.New(s)
	for deal := range uint32(70) { // more than one batch
		must(0, first.SaveTable(dealt("cartwheel", deal+1, "turn")))
	}
	written := must(first.Export(io.Discard))
	for _, want := range []history.Imported{{Added: written}, {Known: written}} {
		if got := importInto(second, exportOf(first)); got != want || exportOf(second) != exportOf(first) {
			t.Fatalf("imported %+v; want %+v and equal exports", got, want)
		}
	}
	if !reflect.DeepEqual(statisticsOf(second), statisticsOf(first)) || second.InHand("") == nil {
		t.Error("the statistics or the game in hand did not come along")
	}
}

func theGameInHandIsFollowedWhenAForkTakesItsID(t *testing.T, s history.Storage) {
	here, mine := history.New(s), dealt("gaps", 1)
	must(0, here.SaveTable(mine))
	there := merged(exportOf(here))
	other := there.InHand("")
	must(0, errors.Join(mine.Play("7H"), here.SaveTable(mine), other.Play("5H"), there.SaveTable(other)))
	importInto(here, exportOf(there))
	if got := here.InHand("gaps"); got.LastMove() != "7H" || got.Record().ID != mine.Record().ID+"--2" {
		t.Fatalf("in hand is\n%s", got.Record())
	}
	// Once one copy has gone both ways, the forks are one game again.
	other.Undo()
	must(0, errors.Join(other.Play("7H"), there.SaveTable(other)))
	importInto(here, exportOf(there))
	if exportOf(here) != exportOf(there) || here.InHand("") == nil {
		t.Errorf("the history is\n%s", exportOf(here))
	}
}

func aLaterVersionIsNamedAndNeverOverwritten(t *testing.T, s history.Storage) {
	const later = "patience 3\nsomething new\n"
	h, table := history.New(s), dealt("gaps", 1, "7H")
	must(0, h.SaveTable(table))
	id, exported := table.Record().ID, exportOf(h)
	write(s, id, later)
	if h.InHand("") != nil || exportOf(h) != "" {
		t.Error("it was opened")
	}
	must(0, h.SaveTable(table))
	importInto(h, exported)
	if s.Read(id)[0].Text != later || len(recordsOf(h)) != 1 {
		t.Error("it must stay as it was, and the game be saved once beside it")
	}
	if problems := h.Problems(); len(problems) != 1 || problems[0].Name != s.Name(id) || !errors.Is(problems[0].Cause, record.ErrLaterVersion) {
		t.Errorf("the problems are %v", problems)
	}
}

func aDamagedGameIsNamedOnce(t *testing.T, s history.Storage) {
	h, victim := history.New(s), dealt("gaps", 1, "7H")
	must(0, errors.Join(h.SaveTable(dealt("cartwheel", 1, "turn")), h.SaveTable(victim)))
	write(s, victim.Record().ID, "patience 2\ngame ga")
	if len(statisticsOf(h)) != 1 || h.InHand("").Setup().Game != "cartwheel" {
		t.Error("the sound game is not counted, or not in hand")
	}
	if warnings := h.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], victim.Record().ID) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func aFailedSaveChangesNothingAndCanBeRetried(t *testing.T, s history.Storage) {
	storage := &faulty{Storage: s}
	h, table := history.New(storage), dealt("gaps", 1)
	must(0, errors.Join(h.SaveTable(table), table.Play("7H")))
	before := exportOf(h)
	storage.full = errors.New("full")
	count, importErr := h.Import(strings.NewReader(leastRecord + "moves 5H\n"))
	if err := h.SaveTable(table); !errors.Is(err, storage.full) || !errors.Is(importErr, storage.full) || count.Added != 0 || exportOf(h) != before {
		t.Errorf("saving gave %v; importing gave %+v, %v", err, count, importErr)
	}
	storage.full = nil
	must(0, h.SaveTable(table))
	if lines := linesIn(h); !slices.Equal(lines, []string{"7H"}) {
		t.Errorf("after the retry the games are %q", lines)
	}
}

func statisticsStartAfreshAndComeBack(t *testing.T, s history.Storage) {
	h := history.New(s)
	importInto(h, leastRecord+"moves 7H\nstarted 2026-01-01T00:00:00Z\n")
	must(0, h.StartStatisticsAt(time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC)))
	if all := statisticsOf(history.New(s)); len(all) != 0 || len(must(history.List(h, history.Filter{}))) != 1 {
		t.Errorf("the game must be listed and not counted: %+v", all)
	}
	must(0, h.StartStatisticsAt(time.Time{}))
	if len(statisticsOf(h)) != 1 {
		t.Error("it has not come back")
	}
}
