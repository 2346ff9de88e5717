package store_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/store"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *store.Store {
	t.Helper()
	s, err := store.Open(dir)
	check(t, err)
	return s
}

func deal(t testing.TB, name string, number uint32, moves ...string) *record.Table {
	t.Helper()
	opened, err := games.Open(record.Record{Setup: game.Setup{Game: name, Deal: number}, Moves: moves})
	check(t, err)
	return opened
}

// playOn makes up to that many seeded moves.
func playOn(t testing.TB, game *record.Table, moves int, seed uint64) *record.Table {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	for legal := game.Position().Legal(); moves > 0 && len(legal) > 0; legal, moves = game.Position().Legal(), moves-1 {
		check(t, game.Play(legal[random.IntN(len(legal))]))
	}
	return game
}

func export(t testing.TB, s *store.Store) string {
	t.Helper()
	var text strings.Builder
	_, err := s.Export(&text)
	check(t, err)
	return text.String()
}

func stored(t testing.TB, s *store.Store) (records []record.Record) {
	t.Helper()
	check(t, s.Each(func(r record.Record) { records = append(records, r) }))
	return records
}

func fileOf(s *store.Store, game *record.Table) string {
	return filepath.Join(s.Dir(), "games", game.Record().ID+".txt")
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	check(t, err)
	return string(text)
}
