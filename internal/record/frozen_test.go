package record_test

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// inVersion2 returns records as they are now written.
func inVersion2(text string) string { return strings.ReplaceAll(text, "patience 1\n", "patience 2\n") }

// The sample has proofs, keys and puzzles. That of real cards is in real_test.go.
func TestTheFrozenExportOfVersion2OpensWhole(t *testing.T) {
	want := string(must(os.ReadFile("testdata/export-2.txt")))
	var got []string
	for records := record.NewRecordReader(strings.NewReader(want)); ; {
		r, err := records.Next()
		if err == io.EOF {
			break
		}
		got = append(got, must(games.Open(must(r, err))).Record().String())
	}
	if text := strings.Join(got, "\n"); strings.TrimSpace(text) != strings.TrimSpace(inVersion2(want)) {
		t.Errorf("it opens as:\n%s", text)
	}
}
