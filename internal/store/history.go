package store

import (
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

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/history"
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
		if isGame && !strings.HasPrefix(id, ".") && s.isFile(entry) {
			ids = append(ids, id)
		}
	}
	var visiting sync.Mutex
	var readers sync.WaitGroup
	for share := range slices.Chunk(ids, len(ids)/min(runtime.GOMAXPROCS(0), maxReaders)+1) {
		readers.Go(func() {
			for _, id := range share {
				if s.ctx.Err() != nil {
					return
				}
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
	return s.ctx.Err()
}

// isFile follows a symbolic link. One that leads nowhere is named, since a game is missing.
func (s *Store) isFile(entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.Type().IsRegular()
	}
	path := filepath.Join(s.dir, gamesFolder, entry.Name())
	info, err := os.Stat(path)
	if err != nil {
		s.report(Problem{File: path, Cause: fileerr.Cause(err)})
	}
	return err == nil && info.Mode().IsRegular()
}

// Export writes every game, as history.Export does.
func (s *Store) Export(w io.Writer) (int, error) {
	played, err := history.Export(exported{s}, w)
	return played, cmp.Or(err, s.ctx.Err())
}

// exported loads no more games once the context has ended.
type exported struct{ *Store }

func (s exported) Load(id string) (*record.Table, error) {
	if err := s.ctx.Err(); err != nil {
		return nil, err
	}
	return s.Store.Load(id)
}
