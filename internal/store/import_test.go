package store_test

import (
	"strings"
	"sync"
	"testing"
)

func manyGames(t *testing.T, count int) string {
	var stream strings.Builder
	for n := range count {
		stream.WriteString(playOn(t, deal(t, "gaps", uint32(n+1)), 5, 1).Record().String())
	}
	return stream.String()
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
