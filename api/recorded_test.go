package api

import (
	"flag"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const (
	module = "github.com/patience/patience/"
	record = "recorded.txt"
)

var update = flag.Bool("update", false, "record additions to the API; a break is still refused")

// This is how Go guards its own library: a line for each feature, and no line may go.
// An unrecorded addition fails too, since nothing would guard it and it may be an accident.
func TestTheAPIIsAsRecorded(t *testing.T) {
	text, err := os.ReadFile(record)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	var now []string
	for _, p := range publicPackages(t) {
		for _, feature := range features(p) {
			now = append(now, "pkg "+strings.TrimPrefix(p.Path(), module)+", "+feature)
		}
	}
	slices.Sort(now)
	for _, line := range recorded {
		if !slices.Contains(now, line) {
			t.Errorf("library users lose this: %s", line)
		}
	}
	for _, line := range now {
		if !*update && !slices.Contains(recorded, line) {
			t.Errorf("if this is meant as a promise, record it with go test ./api -update: %s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(record, []byte(strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// publicPackages searches for them, so that a new one cannot go unrecorded.
func publicPackages(t *testing.T) (public []*types.Package) {
	var paths []string
	for _, p := range load(t, packages.NeedName|packages.NeedFiles, "../...") {
		folders := strings.Split(strings.TrimPrefix(p.PkgPath, module), "/")
		if p.Name != "main" && !slices.Contains(folders, "internal") && folders[0] != "web" {
			paths = append(paths, p.PkgPath)
			// go test reuses a result unless the test itself has opened what changed.
			for _, folder := range []string{p.Dir, filepath.Dir(p.Dir)} {
				if _, err := os.ReadDir(folder); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	for _, p := range load(t, packages.NeedTypes, paths...) {
		if len(p.Errors) > 0 {
			t.Fatal(p.Errors)
		}
		public = append(public, p.Types)
	}
	return public
}

func load(t *testing.T, mode packages.LoadMode, patterns ...string) []*packages.Package {
	loaded, err := packages.Load(&packages.Config{Mode: mode}, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}
