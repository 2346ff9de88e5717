package licences

import (
	"strings"
	"testing"

	"github.com/patience/patience/tools/internal/gotool"
)

func TestNoticesCoverWhatIsLinkedAndNothingElse(t *testing.T) {
	text, err := Notices("../../../cmd/patience", "linux/amd64", "windows/amd64")
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{
		"== Go ==":                true,
		"github.com/spf13/cobra ": true,
		"/mousetrap ":             true, // linked on Windows alone
		"Makoto Matsumoto":        true,
		"pgregory.net/rapid":      false,
	} {
		if strings.Contains(string(text), part) != want {
			t.Errorf("holding %q should be %v", part, want)
		}
	}
}

func TestAModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	if _, err := licencesIn(t.TempDir()); err == nil {
		t.Error("no error")
	}
}

// The Go project's own modules carry the same licence as Go, so a change to it shows in them.
func TestTheCopyOfGosLicenceIsCurrent(t *testing.T) {
	folder, err := gotool.Run("", "list", "-m", "-f", "{{.Dir}}", "golang.org/x/sys")
	if err != nil {
		t.Fatal(err)
	}
	current, err := licencesIn(strings.TrimSpace(string(folder)))
	if err != nil || !strings.Contains(string(current), goLicence) {
		t.Errorf("go-licence.txt differs from %s (%v)", current, err)
	}
}
