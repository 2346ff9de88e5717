package store

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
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
	"github.com/patience/patience/internal/words"
)

const (
	gamesFolder   = "games"
	damagedFolder = "damaged"
	extension     = ".txt"
	currentFile   = "in-hand"
	currentHeader = "patience-in-hand 1\n"

	maxSmallFileBytes = 4096
	maxReaders        = 8
)

// Folder is the history.Storage of a data directory.
type Folder struct {
	dir     string
	writing sync.Mutex
}

// NewFolder returns the storage in a directory, which need not exist yet.
func NewFolder(dir string) *Folder { return &Folder{dir: dir} }

// Name returns the path of a game's file.
func (f *Folder) Name(id string) string { return filepath.Join(f.dir, gamesFolder, id+extension) }

// checksum is the comment that ends a game's file. It vouches for the record, which then need not be replayed to be counted.
func checksum(text string) string {
	return fmt.Sprintf("# crc32 %08x\n", crc32.ChecksumIEEE([]byte(text)))
}

// Read returns the games with these IDs.
func (f *Folder) Read(ids ...string) []history.Entry {
	entries := make([]history.Entry, len(ids))
	for i, id := range ids {
		entries[i] = f.read(id)
	}
	return entries
}

func (f *Folder) read(id string) history.Entry {
	text, err := readFile(f.Name(id), record.MaxRecordBytes+1)
	body := text[:max(strings.LastIndexByte(text, '#'), 0)]
	if err != nil || text[len(body):] != checksum(body) {
		return history.Entry{ID: id, Text: text, Err: err}
	}
	return history.Entry{ID: id, Text: body, Intact: true}
}

// Each reads the games on several goroutines.
func (f *Folder) Each(ctx context.Context, visit func(history.Entry)) error {
	ids, err := f.gameIDs(visit)
	if err != nil {
		return fmt.Errorf("%s: %w", words.CannotReadGamesIn(f.dir), fileerr.Cause(err))
	}
	var readers sync.WaitGroup
	for share := range slices.Chunk(ids, len(ids)/min(runtime.GOMAXPROCS(0), maxReaders)+1) {
		readers.Go(func() {
			for _, id := range share {
				if ctx.Err() != nil {
					return
				}
				visit(f.read(id))
			}
		})
	}
	readers.Wait()
	return ctx.Err()
}

// gameIDs follows symbolic links. It reports one that leads nowhere, since a game is missing.
func (f *Folder) gameIDs(report func(history.Entry)) (ids []string, err error) {
	files, err := os.ReadDir(filepath.Join(f.dir, gamesFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, file := range files {
		id, isGame := strings.CutSuffix(file.Name(), extension)
		if !isGame || strings.HasPrefix(id, ".") {
			continue
		}
		mode := file.Type()
		if mode&fs.ModeSymlink != 0 {
			target, err := os.Stat(f.Name(id))
			if err != nil {
				// It is not wrapped, as fs.ErrNotExist would say that there never was such a game.
				report(history.Entry{ID: id, Err: errors.New(fileerr.Cause(err).Error())})
				continue
			}
			mode = target.Mode()
		}
		if mode.IsRegular() {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// Current reads the list of the records in hand.
func (f *Folder) Current() (current history.Current, found bool) {
	text, err := readFile(filepath.Join(f.dir, currentFile), maxSmallFileBytes)
	lines, hasHeader := strings.CutPrefix(text, currentHeader)
	if err != nil || !hasHeader {
		return nil, false
	}
	for line := range strings.Lines(lines) {
		fields := strings.Fields(line)
		if len(fields) != 2 || !record.ValidID(fields[1]) {
			return nil, false
		}
		current = append(current, history.Pointer{Slot: fields[0], ID: fields[1]})
	}
	return current, true
}

// Setting reads the file of that name.
func (f *Folder) Setting(name string) string {
	text, _ := readFile(filepath.Join(f.dir, name), maxSmallFileBytes) // one that cannot be read is not set
	return strings.TrimSpace(text)
}

// Write stores the games before anything that points at them.
func (f *Folder) Write(changes history.Changes) error {
	var games, others []file
	for _, entry := range changes.Put {
		games = append(games, file{f.Name(entry.ID), entry.Text + checksum(entry.Text)})
	}
	if err := f.replace(games...); err != nil {
		return err
	}
	for _, id := range changes.Delete {
		_ = os.Remove(f.Name(id)) // one that stays is only an older copy of a game
	}
	if changes.Current != nil {
		text := currentHeader
		for _, pointer := range changes.Current {
			text += pointer.Slot + " " + pointer.ID + "\n"
		}
		others = append(others, file{filepath.Join(f.dir, currentFile), text})
	}
	for name, text := range changes.Settings {
		others = append(others, file{filepath.Join(f.dir, name), text + "\n"})
	}
	return f.replace(others...)
}

// SetAside moves a game's file, unchanged, to the folder of damaged ones.
func (f *Folder) SetAside(id string) (movedTo string) {
	folder := filepath.Join(f.dir, damagedFolder)
	if os.MkdirAll(folder, 0o700) != nil {
		return ""
	}
	movedTo = filepath.Join(folder, id+extension)
	for copies := 2; exists(movedTo); copies++ {
		movedTo = filepath.Join(folder, fmt.Sprintf("%s.%d%s", id, copies, extension))
	}
	if rename(f.Name(id), movedTo) != nil {
		return ""
	}
	return movedTo
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
