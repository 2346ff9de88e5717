package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const (
	lockFile = "lock"
	// One scratch file serves every write, since writers take turns; so a kill leaves no litter to grow.
	scratchFile = ".saving"
	lockWait    = 10 * time.Second
)

// locked runs a change while no other goroutine or process can make one, and puts its failure in a player's words.
func (s *Store) locked(change func() error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := os.MkdirAll(filepath.Join(s.dir, gamesFolder), 0o700); err != nil {
		return s.cannotSave(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, lockFile))
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return s.cannotSave(errors.New("another copy of patience has held its lock for too long"))
	} else if err != nil {
		return s.cannotSave(err)
	}
	if err := change(); err != nil {
		return s.cannotSave(err)
	}
	return nil
}

func (s *Store) cannotSave(err error) error {
	return fmt.Errorf("cannot save in %s: %w", s.dir, cause(err))
}

// cause drops the operation and the path, and leaves "no space left on device" and its like.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// replace gives a file new contents, whole or not at all, and returns once they are on the disk.
func (s *Store) replace(path, text string) error {
	scratch := filepath.Join(s.dir, gamesFolder, scratchFile)
	if err := writeSynced(scratch, text); err != nil {
		return err
	}
	if err := rename(scratch, path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

func writeSynced(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if _, err = file.WriteString(text); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // the next write replaces it anyway
	}
	return err
}

// rename is patient on Windows, where a file cannot be replaced while anyone is reading it.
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
	text, err := io.ReadAll(io.LimitReader(file, limit))
	return string(text), err
}
