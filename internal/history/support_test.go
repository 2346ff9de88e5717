package history_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store/browser"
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

const leastRecord = "patience 1\ngame gaps\nrules book\ndeal 1\n"

func inMemory() *history.History { return history.New(browser.Storage{Texts: browser.Memory{}}) }

func importInto(h *history.History, records ...string) history.Imported {
	return must(h.Import(strings.NewReader(strings.Join(records, ""))))
}

// merged is a new history after each of the texts has been imported in turn.
func merged(exports ...string) *history.History {
	h := inMemory()
	for _, text := range exports {
		importInto(h, text)
	}
	return h
}

func exportOf(h *history.History) string {
	var text strings.Builder
	must(h.Export(&text))
	return text.String()
}

func statisticsOf(h *history.History) []history.Statistics { return must(h.Statistics()) }

// recordsOf returns every stored record, in the order of their IDs.
func recordsOf(h *history.History) (all []record.Record) {
	must(0, h.Each(func(r record.Record) { all = append(all, r) }))
	slices.SortFunc(all, func(a, b record.Record) int { return strings.Compare(a.ID, b.ID) })
	return all
}

// savedText saves a game where nobody else has touched it.
func savedText(table *record.Table) string {
	must(0, inMemory().SaveTable(table))
	return table.Record().String()
}

func sample(path string) string { return string(must(os.ReadFile(path))) }
