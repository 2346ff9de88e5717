package layout

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/textfile"
)

// EmojiSelector follows a suit sign that was typed on a phone.
const EmojiSelector = "\uFE0F"

const maxWords = 10_000

// undecoded matches a byte that was lost in decoding where it stood for a suit or a separator, not in a title or for a gap.
var undecoded = compile(`\b(?:SUIT)?(?:RANK)(?:SUIT)?\x{FFFD}`)

// prepare gives clean text that is worth reading.
func prepare(text string) (string, error) {
	if len(text) > 3*MaxBytes { // decoding may have made one byte into three
		return "", &textfile.TooLargeError{Limit: MaxBytes}
	}
	text = textfile.Clean(text)
	if strings.HasPrefix(text, "PK\x03\x04") || strings.Contains(text, "\x00") {
		return "", textfile.ErrEncoding
	}
	text = strings.Map(plainRune, fromHTML(textfile.StripColours(text)))
	if strings.TrimSpace(text) == "" {
		return "", Refuse(Fault{Kind: finding.LayoutEmpty})
	}
	return text, checkLength(uncomment(text))
}

func checkLength(text string) error {
	count := 0
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("\n/[]\"'`{}", r) }) {
		count++
	}
	if count > maxWords {
		return Refuse(Fault{Kind: finding.LayoutTooLong, Want: maxWords})
	}
	return nil
}

// plainRune gives a look-alike character its plain form.
func plainRune(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '−', unicode.Is(unicode.Pd, r):
		return '-'
	case r == '“', r == '”', r == '„':
		return '"'
	case r == '‘', r == '’':
		return '\''
	case r == '│', r == '┃', r == '║', r == '¦':
		return '|'
	case r == '\uFE0E':
		return '\uFE0F'
	case unicode.IsSpace(r) && r != '\n' && r != '\t':
		return ' '
	}
	return r
}

var htmlCell = regexp.MustCompile(`<(?i:td)\b`)

// htmlRewrites turn a page with a table into comma-separated lines, in this order.
var htmlRewrites = []struct {
	pattern *regexp.Regexp
	plain   string
}{
	{compile(`(?s)<!--.*?-->|<style\b.*?</style>|<script\b.*?</script>`), ""},
	{compile(`\s+`), " "},
	{compile(`<tr\b[^>]*> ?<t[dh]\b[^>]*>|</tr>|</table>`), "\n"},
	{compile(`<t[dh]\b[^>]*>`), ","},
	{compile(`<img\b[^>]*?\ssrc=["']?([^"' >]*)[^>]*>`), " $1 "},
	{compile(`<[^>]*>`), ""},
}

func fromHTML(text string) string {
	if !htmlCell.MatchString(text) {
		return text
	}
	for _, rewrite := range htmlRewrites {
		text = rewrite.pattern.ReplaceAllString(text, rewrite.plain)
	}
	return html.UnescapeString(text)
}

// uncomment drops what follows a #, unless that is part of a number, as in "#1", or heads a column.
func uncomment(text string) string {
	var uncommented strings.Builder
	for line := range strings.Lines(text) {
		before, after, found := strings.Cut(line, "#")
		if found && strings.IndexFunc(after, unicode.IsDigit) != 0 && strings.IndexAny(strings.TrimLeft(after, " "), ",;|") != 0 {
			line = before + "\n"
		}
		uncommented.WriteString(line)
	}
	return uncommented.String()
}

// splitLines parts plain text at its line ends and slashes. A run of empty lines gives one "".
func splitLines(text string) (lines []string) {
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "/", "\n"), "\n") {
		if strings.TrimFunc(line, isSeparator) != "" {
			lines = append(lines, line)
		} else if len(lines) == 0 || lines[len(lines)-1] != "" {
			lines = append(lines, "")
		}
	}
	return lines
}
