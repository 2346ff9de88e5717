package survey

import (
	"errors"
	"os"

	"github.com/gofrs/flock"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/words"
)

// lock keeps other writers from a survey file. It is held on FILE.lock, since on
// Windows and on SMB shares a lock on the file itself would stop our own writes, and report's reads.
type lock struct{ *flock.Flock }

func lockBeside(path string) (*lock, error) {
	for {
		// NFS locks only what is open for writing.
		l := flock.New(path+".lock", flock.SetFlag(os.O_RDWR|os.O_CREATE), flock.SetPermissions(0o666))
		switch locked, err := l.TryLock(); {
		case err != nil:
			return nil, words.SurveyCannotLock(path, l.Path(), fileerr.Cause(err))
		case !locked:
			return nil, errors.New(words.SurveyLocked(path))
		}
		// The last holder may have removed the file just as we opened it.
		held, err := l.Stat()
		named, gone := os.Stat(l.Path())
		if err != nil || gone == nil && os.SameFile(held, named) {
			return &lock{l}, nil
		}
		if err := l.Unlock(); err != nil {
			return nil, err
		}
	}
}

func (l *lock) release() error {
	_ = os.Remove(l.Path()) // Windows keeps an open file, and one left behind does no harm
	return l.Unlock()
}
