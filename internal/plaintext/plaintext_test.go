package plaintext_test

import (
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/patience/patience/internal/plaintext"
)

func encode(order binary.ByteOrder, units any) string {
	encoded, _ := binary.Append(nil, order, units)
	return string(encoded)
}

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	const want = "10♥ — 🂡\n\nend\n"
	windows := strings.ReplaceAll(want, "\n", "\r\n")
	saved := []string{want, "\uFEFF" + windows, strings.ReplaceAll(want, "\n", "\r"), "1\u200B0" + want[2:] + "\x1A"}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		marked := []rune("\uFEFF" + windows)
		saved = append(saved, encode(order, utf16.Encode(marked)), encode(order, utf16.Encode(marked[1:])), encode(order, marked))
	}
	for _, text := range saved {
		if got := plaintext.Clean(text); got != want {
			t.Errorf("%q became %q", text, got)
		}
		if err := iotest.TestReader(plaintext.NewReader(iotest.HalfReader(strings.NewReader(text))), []byte(want)); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestBytesThatAreNotUnicode(t *testing.T) {
	for text, want := range map[string]string{"caf\xE9 \x97\xA0": "café —\u00A0", "\xFF\xFEa\x00b": "a\uFFFD", "": ""} {
		if got := plaintext.Clean(text); got != want {
			t.Errorf("%q became %q, not %q", text, got, want)
		}
	}
}

func TestALineIsGivenWithoutWaitingForMore(t *testing.T) {
	stalled := iotest.ErrReader(errors.New("it read on"))
	got := make([]byte, 100)
	r := plaintext.NewReader(io.MultiReader(strings.NewReader("7\r"), strings.NewReader("\n8"), stalled))
	for _, want := range []string{"7\n", "8"} {
		if n, err := r.Read(got); string(got[:n]) != want || err != nil {
			t.Errorf("got %q and %v, want %q", got[:n], err, want)
		}
	}
}

func TestReadStopsAtItsLimit(t *testing.T) {
	const limit = 1 << 20
	if text, err := plaintext.Read(strings.NewReader(strings.Repeat("x", limit)), limit); len(text) != limit || err != nil {
		t.Errorf("at the limit: %d bytes and %v", len(text), err)
	}
	source := strings.NewReader(strings.Repeat("x", 2*limit))
	if _, err := plaintext.Read(source, limit); err == nil || !strings.Contains(err.Error(), "1 MiB") || source.Len() != limit-1 {
		t.Errorf("past it: %v, with %d bytes unread", err, source.Len())
	}
}
