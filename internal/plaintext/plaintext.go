// Package plaintext turns text, however an editor saved it, into UTF-8 with "\n" line ends.
package plaintext

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

// TooLargeError refuses input that is past a limit.
type TooLargeError struct{ Limit int64 }

func (e *TooLargeError) Error() string {
	size := strconv.FormatInt(e.Limit, 10) + " bytes"
	if e.Limit%(1<<20) == 0 {
		size = strconv.FormatInt(e.Limit>>20, 10) + " MiB"
	}
	return fmt.Sprintf("the input is too large: the limit is %s", size)
}

// Read returns all of r as clean text. Past limit bytes it stops reading, with a *TooLargeError.
func Read(r io.Reader, limit int64) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return "", err
	}
	if int64(len(raw)) > limit {
		return "", &TooLargeError{limit}
	}
	return Clean(string(raw)), nil
}

// Clean returns text as NewReader would read it.
func Clean(text string) string {
	if plainRun(text) == len(text) {
		return text
	}
	var clean strings.Builder
	_, _ = io.Copy(&clean, NewReader(strings.NewReader(text))) // neither end can fail
	return clean.String()
}

// NewReader reads UTF-8, UTF-16, UTF-32 or Windows-1252, drops byte order marks and
// other invisible marks, and ends every line with "\n". It never waits for more
// input than it needs, so it suits a terminal or a pipe.
func NewReader(r io.Reader) io.Reader { return &reader{source: bufio.NewReader(r)} }

type reader struct {
	source  *bufio.Reader
	decode  decoder
	wide    bool // even ASCII takes several bytes
	clean   bytes.Buffer
	afterCR bool
	err     error
}

func (r *reader) Read(p []byte) (int, error) {
	if r.decode == nil && r.err == nil {
		r.decode, r.wide, r.err = detect(r.source)
	}
	for r.err == nil && r.clean.Len() < len(p) && (r.clean.Len() == 0 || r.source.Buffered() > 0) {
		if r.copyPlainRun() {
			continue
		}
		var c rune
		if c, r.err = r.decode(r.source); r.err == nil {
			r.put(c)
		}
	}
	if r.clean.Len() == 0 {
		return 0, r.err
	}
	return r.clean.Read(p)
}

// copyPlainRun takes at once the bytes in hand that need no change, and reports whether there were any.
func (r *reader) copyPlainRun() bool {
	if r.wide || r.afterCR {
		return false
	}
	held, _ := r.source.Peek(r.source.Buffered()) // this reads nothing, so cannot fail
	run := plainRun(held)
	r.clean.Write(held[:run])
	_, _ = r.source.Discard(run)
	return run > 0
}

func plainRun[Text string | []byte](text Text) int {
	for i := range len(text) {
		if b := text[i]; b >= utf8.RuneSelf || b < ' ' && b != '\n' && b != '\t' {
			return i
		}
	}
	return len(text)
}

func (r *reader) put(c rune) {
	const endOfFile = 0x1A // as DOS tools append it
	switch c {
	case '\uFEFF', '\u200B', '\u200E', '\u200F', '\u2060', endOfFile:
	case '\r', '\u0085', '\u2028', '\u2029':
		r.clean.WriteByte('\n')
	case '\n':
		if !r.afterCR {
			r.clean.WriteByte('\n')
		}
	default:
		r.clean.WriteRune(c)
	}
	r.afterCR = c == '\r'
}
