package survey

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/gofrs/flock"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/plaintext"
)

// file is a survey file that this process alone may write.
type file struct {
	*os.File
	lock *flock.Flock // nil for a device or a pipe, which is only written to
	size int64        // up to the end of the last whole line
	// A survey goes on in the encoding that it finds, since Windows tools save as UTF-16 and a mixture could not be read.
	encoding plaintext.Units
}

func openFile(path string) (*file, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &file{File: device, encoding: plaintext.Bytes}, err
	}
	opened, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	lockPath := path
	if runtime.GOOS == "windows" {
		lockPath += ".lock" // a lock there would keep report from reading the file
	}
	// NFS locks only what is open for writing.
	lock := flock.New(lockPath, flock.SetFlag(os.O_RDWR|os.O_CREATE))
	locked, err := lock.TryLock()
	if locked {
		return &file{File: opened, lock: lock, encoding: plaintext.Bytes}, nil
	}
	_ = opened.Close()
	if err != nil {
		return nil, fmt.Errorf("%s cannot be locked against other writers (%w); choose an --out on a file system that has locks", path, err)
	}
	return nil, fmt.Errorf("%s is locked: another process is writing it; wait for that one, or choose another --out", path)
}

// mend readies the file for appending: it removes a torn last line, and ends a whole one.
func (f *file) mend(torn bool) error {
	size, err := f.Seek(0, io.SeekEnd)
	if err != nil || size == 0 {
		return err
	}
	head := make([]byte, min(size, 4))
	if _, err := f.ReadAt(head, 0); err != nil {
		return err
	}
	f.encoding = plaintext.UnitsOf(string(head))
	end, ended, err := f.lastLineEnd(size, torn)
	if err != nil {
		return err
	}
	if end < size {
		if err := f.Truncate(end); err != nil {
			return err
		}
	}
	if f.size, err = f.Seek(end, io.SeekStart); err != nil || ended {
		return err
	}
	return f.append([]byte("\n"))
}

// lastLineEnd walks back over NULs, or over a torn line and whatever blank lines
// follow it. It returns where it stopped, and whether a new line may begin there.
func (f *file) lastLineEnd(size int64, torn bool) (end int64, ended bool, err error) {
	unit := int64(f.encoding.Width)
	const blockSize = 64 << 10
	block := make([]byte, blockSize)
	inText := false
	for end = size - size%unit; end > 0; {
		from := max(end-blockSize, 0)
		if _, err := f.ReadAt(block[:end-from], from); err != nil {
			return 0, false, err
		}
		for ; end > from; end -= unit {
			char := f.encoding.First(block[end-from-unit:])
			breaks := char == '\n' || char == '\r'
			if torn && inText && breaks || !torn && char != 0 {
				return end, breaks, nil
			}
			inText = inText || !strings.ContainsRune(padding, char)
		}
	}
	f.encoding = plaintext.Bytes
	return 0, true, nil
}

// append writes a whole line or, as far as it can, none of it.
func (f *file) append(line []byte) error {
	written, err := f.Write(f.encoding.Encode(line))
	if err == nil {
		f.size += int64(written)
		return nil
	}
	if f.lock != nil {
		_ = f.Truncate(f.size) // if this fails too, the next run removes the torn line
	}
	return fmt.Errorf("cannot write %s: %w; its results so far are kept, and the same command resumes", f.Name(), fileerr.Cause(err))
}

func (f *file) close() error {
	if f.lock == nil {
		return f.Close()
	}
	return errors.Join(f.Sync(), f.Close(), f.lock.Unlock())
}
