package page

import (
	"bytes"
	"io/fs"
	"testing"

	"github.com/patience/patience/web"
)

func TestCommittedBundleIsFresh(t *testing.T) {
	built, err := Bundle("../../../web/src")
	if err != nil {
		t.Fatal(err)
	}
	committed, err := fs.Glob(web.Page(), "*")
	if err != nil || len(committed) != len(built) {
		t.Errorf("web/bundle holds %v (%v), but %d files are built", committed, err, len(built))
	}
	for name, want := range built {
		if got, _ := fs.ReadFile(web.Page(), name); !bytes.Equal(got, want) {
			t.Errorf("web/bundle/%s is stale: go run ./tools/bundle", name)
		}
	}
}
