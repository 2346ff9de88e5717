// Package fileerr shortens the errors of file operations, for messages that name the file themselves.
package fileerr

import (
	"errors"
	"io/fs"
	"os"
)

// Cause drops the operation and the path, and leaves "no space left on device" and its like.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
