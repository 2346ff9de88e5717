//go:build unix

package licences

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/patience/patience/tools/internal/gotool"
)

func TestGoNeedNotKeepItsLicenceInGOROOT(t *testing.T) {
	printed, err := gotool.Run("", "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	installed := strings.TrimSpace(string(printed))
	entries, err := os.ReadDir(installed)
	if err != nil {
		t.Fatal(err)
	}
	moved := t.TempDir()
	for _, entry := range entries {
		if entry.Name() == "LICENSE" {
			continue
		}
		if err := os.Symlink(filepath.Join(installed, entry.Name()), filepath.Join(moved, entry.Name())); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("GOROOT", moved)
	text, err := Notices("../../../card", "linux/amd64")
	if err != nil || !strings.Contains(string(text), "The Go Authors") {
		t.Errorf("got %q, %v", text, err)
	}
}
