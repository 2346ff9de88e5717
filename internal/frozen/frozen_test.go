package frozen

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/patience/patience/internal/ui/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"patience": func() { os.Exit(cli.Main()) }})
}

// TestSamples runs each transcript on a copy of the samples of the same name.
func TestSamples(t *testing.T) {
	for _, version := range []string{"version-1", "version-2"} {
		samples := filepath.Join("testdata", version)
		testscript.Run(t, testscript.Params{
			Files: []string{samples + ".txtar"},
			Setup: func(env *testscript.Env) error {
				env.Setenv("PATIENCE_HOME", filepath.Join(env.WorkDir, "history"))
				return os.CopyFS(env.WorkDir, os.DirFS(samples))
			},
			Cmds: map[string]func(*testscript.TestScript, bool, []string){"same-records": sameRecords, "same-figures": sameFigures},
		})
	}
}

var header = regexp.MustCompile(`(?m)^patience \d+$`)

// sameRecords compares the output with a file of records, which may be in another version of the format.
func sameRecords(ts *testscript.TestScript, _ bool, args []string) {
	got, want := ts.ReadFile("stdout"), ts.ReadFile(args[0])
	if header.ReplaceAllString(got, "") != header.ReplaceAllString(want, "") {
		ts.Fatalf("the records are not those of %s", args[0])
	}
}

// sameFigures compares the output with a file of JSON lines. The output may have keys that the file lacks.
func sameFigures(ts *testscript.TestScript, _ bool, args []string) {
	gotLines, wantLines := strings.Split(ts.ReadFile("stdout"), "\n"), strings.Split(ts.ReadFile(args[0]), "\n")
	if len(gotLines) != len(wantLines) {
		ts.Fatalf("%s has %d lines, and the output %d", args[0], len(wantLines)-1, len(gotLines)-1)
	}
	for i, line := range wantLines[:len(wantLines)-1] {
		var got, want any
		ts.Check(json.Unmarshal([]byte(gotLines[i]), &got))
		ts.Check(json.Unmarshal([]byte(line), &want))
		if !includes(got, want) {
			ts.Fatalf("line %d was\n%s\nand is now\n%s", i+1, line, gotLines[i])
		}
	}
}

func includes(got, want any) bool {
	gotObject, _ := got.(map[string]any)
	wantObject, isObject := want.(map[string]any)
	if !isObject {
		return reflect.DeepEqual(got, want)
	}
	for key, value := range wantObject {
		if !includes(gotObject[key], value) {
			return false
		}
	}
	return true
}
