package textfile

import "strings"

// Uncolour takes out the colour codes of text that was captured from a terminal. It leaves other escape codes.
// ansi.Strip would do, but its package adds 110 KB, gzipped, to the page.
func Uncolour(text string) string {
	const introducer = "\x1b["
	if !strings.Contains(text, introducer) {
		return text
	}
	pieces := strings.Split(text, introducer)
	for i := 1; i < len(pieces); i++ {
		if rest, coloured := strings.CutPrefix(strings.TrimLeft(pieces[i], "0123456789;"), "m"); coloured {
			pieces[i] = rest
		} else {
			pieces[i] = introducer + pieces[i]
		}
	}
	return strings.Join(pieces, "")
}
