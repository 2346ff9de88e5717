package survey

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/patience/patience/internal/fileerr"
	"github.com/patience/patience/internal/words"
)

// file is a survey file that this process alone may write.
type file struct {
	*os.File
	lock *lock // nil for a device or a pipe, which is only written to
	size int64 // up to the end of the last whole line
}

func openFile(path string) (*file, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &file{File: device}, err
	}
	// The file is made first, so that a link to it resolves and a bad path is named as it was given.
	made, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	if err := made.Close(); err != nil {
		return nil, err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return nil, err
	}
	held, err := lockBeside(path)
	if err != nil {
		return nil, err
	}
	opened, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, errors.Join(err, held.release())
	}
	return &file{File: opened, lock: held}, nil
}

// repairEnd readies the file for appending: it removes a torn last line, and ends a whole one.
func (f *file) repairEnd(torn bool) error {
	var first [1]byte
	if _, err := f.ReadAt(first[:], 0); err == nil && first[0] >= 0xFE { // UTF-16's byte order mark
		if err := f.rewrite(); err != nil {
			return words.SurveyCannotReencode(f.Name(), fileerr.Cause(err))
		}
	}
	size, err := f.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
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

// rewrite replaces the file with its lines in UTF-8, in one step.
func (f *file) rewrite() error {
	if _, err := f.Seek(0, io.SeekStart); err != nil {
		return err
	}
	source, sink := io.Pipe()
	defer source.Close()
	go func() {
		lines, out := scan(f), bufio.NewWriter(sink)
		for lines.Scan() {
			_, _ = out.WriteString(strings.Trim(lines.Text(), padding) + "\n") // Flush reports a failure
		}
		// Windows will not replace a file that is open.
		sink.CloseWithError(errors.Join(lines.Err(), out.Flush(), f.Close()))
	}()
	if err := atomic.WriteFile(f.Name(), source); err != nil {
		return err
	}
	reopened, err := os.OpenFile(f.Name(), os.O_RDWR, 0)
	if err == nil {
		f.File = reopened
	}
	return err
}

// lastLineEnd walks back over NULs, or over a torn line and whatever blank lines
// follow it. It returns where it stopped, and whether a new line may begin there.
func (f *file) lastLineEnd(size int64, torn bool) (end int64, ended bool, err error) {
	const blockSize = 64 << 10
	block := make([]byte, blockSize)
	inText := false
	for end = size; end > 0; {
		from := max(end-blockSize, 0)
		if _, err := f.ReadAt(block[:end-from], from); err != nil {
			return 0, false, err
		}
		for ; end > from; end-- {
			char := block[end-from-1]
			breaks := char == '\n' || char == '\r'
			if torn && inText && breaks || !torn && char != 0 {
				return end, breaks, nil
			}
			inText = inText || strings.IndexByte(padding, char) < 0
		}
	}
	return 0, true, nil
}

// append writes a whole line or, as far as it can, none of it.
func (f *file) append(line []byte) error {
	written, err := f.Write(line)
	if err == nil {
		f.size += int64(written)
		return nil
	}
	if f.lock != nil {
		_ = f.Truncate(f.size) // if this fails too, the next run removes the torn line
	}
	return words.SurveyCannotWrite(f.Name(), fileerr.Cause(err))
}

func (f *file) close() error {
	if f.lock == nil {
		return f.Close()
	}
	return errors.Join(f.Sync(), f.Close(), f.lock.release())
}
