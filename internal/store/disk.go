package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/words"
)

const (
	lockFile = "lock"
	// Writers take turns, so scratch files can have fixed names, and kills leave no growing litter.
	scratchFolder = "scratch"
	lockWait      = 10 * time.Second
)

// Lock runs a change while no other goroutine or process can make one, and puts its failure in a player's words.
func (f *Folder) Lock(change func() error) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	for _, folder := range []string{gamesFolder, scratchFolder} {
		if err := os.MkdirAll(filepath.Join(f.dir, folder), 0o700); err != nil {
			return f.cannotSave(err)
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(filepath.Join(f.dir, lockFile))
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return f.cannotSave(errors.New(words.LockHeldTooLong))
	} else if err != nil {
		return f.cannotSave(err)
	}
	if err := change(); err != nil {
		return f.cannotSave(err)
	}
	return nil
}

func (f *Folder) cannotSave(err error) error {
	return fmt.Errorf("%s: %w", words.CannotSaveIn(f.dir), fileerr.Cause(err))
}

type file struct{ path, text string }

// replace gives new contents to files of one folder, each whole or not at all,
// and returns once they are on the disk. It needs the lock.
func (f *Folder) replace(files ...file) error {
	scratch := func(i int) string { return filepath.Join(f.dir, scratchFolder, strconv.Itoa(i)) }
	// Side by side, the writes of an import share their waits for the disk.
	failures := make([]error, len(files))
	var writers sync.WaitGroup
	for i, next := range files {
		writers.Go(func() { failures[i] = writeSynced(scratch(i), next.text) })
	}
	writers.Wait()
	err := cmp.Or(failures...)
	for i, next := range files {
		if err == nil {
			err = rename(scratch(i), next.path)
		}
		if err != nil {
			_ = os.Remove(scratch(i)) // a later write replaces it anyway
		}
	}
	if err == nil && len(files) > 0 {
		syncFolder(filepath.Dir(files[0].path))
	}
	return err
}

func writeSynced(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// rename tries again on Windows, where a file cannot be replaced while anyone is reading it.
func rename(from, to string) error {
	for wait := time.Millisecond; ; wait *= 2 {
		err := atomic.ReplaceFile(from, to)
		if err == nil || runtime.GOOS != "windows" || wait > time.Second {
			return err
		}
		time.Sleep(wait)
	}
}

// syncFolder makes a rename outlast a power cut. Windows and some file systems refuse, and have no need of it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// readFile returns no more than the first limit bytes.
func readFile(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text := bytes.NewBuffer(make([]byte, 0, 2048)) // most games fit
	_, err = text.ReadFrom(io.LimitReader(file, limit))
	return text.String(), err
}
