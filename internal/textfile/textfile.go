// Package textfile reads text as editors save it: UTF-8, or UTF-16 with a byte order mark, with any line ends.
package textfile

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/patience/patience/internal/words"
)

// ErrEncoding is for a reader that meets a NUL or U+FFFD where it needs a word.
var ErrEncoding = errors.New(words.TextUnreadable)

// TooLargeError refuses input that is past a limit.
type TooLargeError struct{ Limit int64 }

func (e *TooLargeError) Error() string {
	return words.TextTooLarge(e.Limit)
}

// NewReader gives UTF-8 with "\n" line ends and no invisible marks. A byte that cannot be decoded becomes U+FFFD.
// It gives each line without waiting for the next, so it suits a terminal or a pipe.
func NewReader(r io.Reader) io.Reader { return transform.NewReader(r, newCleaner()) }

// Clean returns text as NewReader would read it.
func Clean(text string) string {
	if !strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf || c == '\r' || c == endOfFile }) {
		return text // a history holds thousands of these, and each cleaner has its buffers
	}
	clean, _, _ := transform.String(newCleaner(), text) // neither step refuses anything
	return clean
}

// Read returns all of r as NewReader would read it. Past limit bytes it stops, with a *TooLargeError.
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

func newCleaner() transform.Transformer {
	return transform.Chain(&prompt{Transformer: unicode.BOMOverride(unicode.UTF8.NewDecoder())}, new(lines))
}

// prompt lets a first line such as "?\n" through, where the decoder would wait for a third byte.
type prompt struct {
	transform.Transformer
	begun bool
}

func (p *prompt) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	whole := !p.begun && 0 < len(src) && len(src) < 3 && src[len(src)-1] == '\n'
	nDst, nSrc, err = p.Transformer.Transform(dst, src, atEOF || whole)
	p.begun = p.begun || nSrc > 0
	return nDst, nSrc, err
}

const endOfFile = 0x1A // as DOS tools append it

// lines ends every line with "\n", and drops invisible marks.
type lines struct{ afterCR bool }

func (l *lines) Reset() { l.afterCR = false }

func (l *lines) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for nSrc < len(src) {
		if len(dst)-nDst < utf8.UTFMax {
			return nDst, nSrc, transform.ErrShortDst
		}
		c, size := utf8.DecodeRune(src[nSrc:])
		if c == utf8.RuneError && !atEOF && !utf8.FullRune(src[nSrc:]) {
			return nDst, nSrc, transform.ErrShortSrc
		}
		switch c {
		case '\uFEFF', '\u200B', '\u200E', '\u200F', '\u2060', endOfFile:
		case '\n', '\r', '\u0085', '\u2028', '\u2029':
			if c != '\n' || !l.afterCR {
				dst[nDst] = '\n'
				nDst++
			}
		default:
			nDst += utf8.EncodeRune(dst[nDst:], c)
		}
		nSrc, l.afterCR = nSrc+size, c == '\r'
	}
	return nDst, nSrc, nil
}
