package textfile_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/patience/patience/internal/textfile"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	want := strings.Repeat("10♥ — 🂡\n\nend\n", 500) // longer than any buffer
	windows := strings.ReplaceAll(want, "\n", "\r\n")
	saved := []string{want, "\uFEFF" + windows, strings.ReplaceAll(want, "\n", "\r"), "1\u200B0" + want[2:] + "\x1A"}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		saved = append(saved, wide)
	}
	for _, text := range saved {
		if got := textfile.Clean(text); got != want {
			t.Errorf("%.30q became %.30q", text, got)
		}
		if err := iotest.TestReader(textfile.NewReader(iotest.OneByteReader(strings.NewReader(text))), []byte(want)); err != nil {
			t.Errorf("%.30q: %.200v", text, err)
		}
	}
}

func TestBytesThatAreNotUnicode(t *testing.T) {
	for text, want := range map[string]string{"caf\xE9 \x97": "caf\uFFFD \uFFFD", "\xFF\xFEa\x00b": "a\uFFFD", "": ""} {
		if got := textfile.Clean(text); got != want {
			t.Errorf("%q became %q, not %q", text, got, want)
		}
	}
}

func TestALineIsGivenWithoutWaitingForMore(t *testing.T) {
	stalled := iotest.ErrReader(errors.New("it read on"))
	got := make([]byte, 100)
	r := textfile.NewReader(io.MultiReader(strings.NewReader("?\n"), strings.NewReader("7\r"), strings.NewReader("\n8"), stalled))
	for _, want := range []string{"?\n", "7\n", "8"} {
		if n, err := r.Read(got); string(got[:n]) != want || err != nil {
			t.Errorf("got %q and %v, want %q", got[:n], err, want)
		}
	}
}

func TestReadStopsAtItsLimit(t *testing.T) {
	const limit = 1 << 20
	if text, err := textfile.Read(strings.NewReader(strings.Repeat("x", limit)), limit); len(text) != limit || err != nil {
		t.Errorf("at the limit: %d bytes and %v", len(text), err)
	}
	source := strings.NewReader(strings.Repeat("x", 2*limit))
	if _, err := textfile.Read(source, limit); err == nil || !strings.Contains(err.Error(), "1 MiB") || source.Len() != limit-1 {
		t.Errorf("past it: %v, with %d bytes unread", err, source.Len())
	}
}
