package store

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/record"
)

const maxReaders = 8

// Each visits every stored game, one at a time and in no order, and keeps none in memory.
// Those that cannot be read are left to Problems.
func (s *Store) Each(visit func(record.Record)) error {
	entries, err := os.ReadDir(filepath.Join(s.dir, gamesFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read the games in %s: %w", s.dir, fileerr.Cause(err))
	}
	var ids []string
	for _, entry := range entries {
		id, isGame := strings.CutSuffix(entry.Name(), extension)
		if isGame && !strings.HasPrefix(id, ".") && entry.Type().IsRegular() {
			ids = append(ids, id)
		}
	}
	var visiting sync.Mutex
	var readers sync.WaitGroup
	for share := range slices.Chunk(ids, len(ids)/min(runtime.GOMAXPROCS(0), maxReaders)+1) {
		readers.Go(func() {
			for _, id := range share {
				r, err := s.read(id)
				if err != nil {
					s.setAside(id, err)
					continue
				}
				visiting.Lock()
				visit(r)
				visiting.Unlock()
			}
		})
	}
	readers.Wait()
	return nil
}

// Statistics derives the player's statistics from the stored games.
func (s *Store) Statistics() ([]record.Statistics, error) {
	var tally record.Tally
	err := s.Each(tally.Add)
	return tally.Statistics(), err
}

// Export writes every game that replays, the oldest first, and returns how many there were.
func (s *Store) Export(w io.Writer) (int, error) {
	type entry struct {
		id      string
		started time.Time
	}
	var entries []entry
	if err := s.Each(func(r record.Record) { entries = append(entries, entry{r.ID, r.Started}) }); err != nil {
		return 0, err
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(a.started.Compare(b.started), cmp.Compare(a.id, b.id)) })
	out := bufio.NewWriter(w)
	written, gap := 0, ""
	for _, e := range entries {
		t, err := s.Load(e.id)
		if err != nil {
			continue // it is among the Problems
		}
		if _, err := out.WriteString(gap + t.Record().String()); err != nil {
			return written, err
		}
		written, gap = written+1, "\n"
	}
	return written, out.Flush()
}
