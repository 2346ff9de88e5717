package store

import "os"

// WriteUnsynced leaves the file that a save would, fast enough to build a benchmark's history.
func (f *Folder) WriteUnsynced(id, text string) error {
	return os.WriteFile(f.Name(id), []byte(text+checksum(text)), 0o600)
}
