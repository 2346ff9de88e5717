package textfile

import (
	"strings"

	"github.com/mattn/go-colorable"
)

// StripColours takes out the escape sequences that a terminal's coloured output has when it is saved or piped.
// The terminal table's own library could do this too, but would add 100 KB to the static site.
func StripColours(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text // stripping copies the text, and a history has millions of lines
	}
	var plain strings.Builder
	_, _ = colorable.NewNonColorable(&plain).Write([]byte(text)) // a Builder never fails
	return plain.String()
}
