package history

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

type memory struct {
	entries map[string]string
	full    error
}

func (m *memory) Write(entries map[string]string) error {
	if m.full == nil {
		maps.Copy(m.entries, entries)
		maps.DeleteFunc(m.entries, func(_, text string) bool { return text == "" })
	}
	return m.full
}

func (m *memory) Get(key string) (string, error) { return m.entries[key], nil }

func (m *memory) Read(prefix string, visit func(key, text string)) error {
	for key, text := range m.entries {
		if strings.HasPrefix(key, prefix) {
			visit(key, text)
		}
	}
	return nil
}

func begin(t *testing.T) (*memory, *History, *record.Table) {
	storage := &memory{entries: map[string]string{}}
	h := New(storage, games.Open)
	game, err := games.Open(record.Record{Setup: game.Setup{Game: "gaps", Deal: 1}})
	if err = errors.Join(err, h.SaveTable(game)); err != nil {
		t.Fatal(err)
	}
	return storage, h, game
}

func TestTwoTabsKeepBothWays(t *testing.T) {
	storage, first, game := begin(t)
	second := New(storage, games.Open)
	other := second.InHand("")
	if err := errors.Join(game.Play("7H"), first.SaveTable(game), other.Play("4C"), second.SaveTable(other)); err != nil {
		t.Fatal(err)
	}
	var export strings.Builder
	if count, _ := first.Export(&export); count != 2 || !strings.Contains(export.String(), "moves 7H") || !strings.Contains(export.String(), "moves 4C") {
		t.Errorf("the history is:\n%s", &export)
	}
}

func TestFullStorageChangesNothing(t *testing.T) {
	storage, h, game := begin(t)
	storage.full = errors.New("full")
	count, importErr := h.Import(strings.NewReader("patience 1\ngame gaps\nrules book\ndeal 2\n"))
	if err := errors.Join(game.Play("7H"), h.SaveTable(game)); !errors.Is(err, storage.full) || importErr != storage.full || count.Added != 0 {
		t.Errorf("saving gave %v; importing gave %+v, %v", err, count, importErr)
	}
	storage.full = nil
	id := game.Record().ID
	if err := h.SaveTable(game); err != nil || game.Record().ID != id || len(h.InHand("gaps").Moves()) != 1 {
		t.Errorf("the next save gave %v, and:\n%s", err, game.Record())
	}
}

func TestAnUnreadableRecordIsNamedAndNeverOverwritten(t *testing.T) {
	storage, h, game := begin(t)
	record := game.Record()
	const later = "patience 3\n"
	storage.entries[gamePrefix+record.ID] = later
	if h.InHand("") != nil {
		t.Error("it opened")
	}
	_, importErr := h.Import(strings.NewReader(record.String()))
	if err := errors.Join(importErr, h.SaveTable(game)); err != nil || storage.entries[gamePrefix+record.ID] != later {
		t.Errorf("%v; it is now %q", err, storage.entries[gamePrefix+record.ID])
	}
	if warnings := h.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], record.ID) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestImportingItsOwnExportChangesNothing(t *testing.T) {
	storage, h, _ := begin(t)
	const two = "patience 1\ngame gaps\nrules book\ndeal 1\nmoves 7H\n\npatience 1\ngame gaps\nrules book\ndeal 1\nmoves 4C\n"
	var export strings.Builder
	_, importErr := h.Import(strings.NewReader(two))
	if count, err := h.Export(&export); errors.Join(importErr, err) != nil || count != 2 {
		t.Fatal(count, importErr, err)
	}
	before := maps.Clone(storage.entries)
	if count, err := h.Import(strings.NewReader(export.String())); err != nil || !maps.Equal(storage.entries, before) {
		t.Errorf("importing gave %+v, %v, and left:\n%q", count, err, storage.entries)
	}
}
