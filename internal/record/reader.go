package record

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/patience/patience/internal/textfile"
	"github.com/patience/patience/internal/words"
)

// MaxRecordBytes is the most text that one record may take up: ample for MaxMoves, a line each.
const MaxRecordBytes = 4 << 20

// Errors that a caller may need to tell apart. They come wrapped, with the line number.
var (
	ErrNoRecord     = errors.New(words.RecordEmpty)
	ErrNotRecord    = errors.New(words.RecordNotOne)
	ErrLaterVersion = errors.New(words.RecordNeedsLaterVersion)
	ErrTooManyMoves = errors.New(words.RecordTooManyMoves)
	errTooLarge     = errors.New(words.RecordTooLarge)
)

// RecordReader reads records one after another, holding only one at a time.
type RecordReader struct {
	source *bufio.Reader // nil if the text is all in memory
	text   string        // what is left of that
	number int           // of the last line read
	began  int           // the line on which the last record began
	size   int           // of the record so far
	header string        // the next record's first line, if it has been read
	done   bool
}

// NewRecordReader reads records from text in any encoding that textfile knows.
func NewRecordReader(r io.Reader) *RecordReader {
	return &RecordReader{source: bufio.NewReader(textfile.NewReader(r))}
}

// ParseRecord reads text that holds exactly one record. Its losses are claims.
func ParseRecord(text string) (Record, error) {
	r := RecordReader{text: textfile.Clean(text)}
	return r.Only()
}

// ParseOwn reads a record that this history wrote, and so believes its note of what was proved here.
// Never give it a file, a link or pasted text.
func ParseOwn(text string) (Record, error) {
	r := RecordReader{text: text}
	own, err := r.Only()
	if err == nil {
		own.Proofs.readProvedHere(text)
	}
	return own, err
}

// LooksLikeRecord reports whether the first few hundred bytes of a file begin a record, of any version.
func LooksLikeRecord(head []byte) bool {
	for line := range strings.Lines(textfile.Clean(string(head))) {
		if key, rest := cutKey(line); key != "" {
			// A layout's title may begin with the same word.
			version := splitWords(rest, 2)
			return key == recordMagic && len(version) == 1 && strings.Trim(version[0], "0123456789.") == "" && strings.Count(version[0], ".") < 2
		}
	}
	return false
}

// Line returns the number of the line on which the last record began.
func (r *RecordReader) Line() int { return r.began }

// Only reads the one record that the input must hold.
func (r *RecordReader) Only() (Record, error) {
	record, err := r.Next()
	if err == nil && !r.done {
		return Record{}, errors.New(words.RecordSecondOne(r.number))
	}
	return record, err
}

// Next returns the next record, or io.EOF after the last; empty input gives ErrNoRecord first.
// After a faulty record it goes on to the next, but input past a limit ends the reading.
// It checks the format alone: Open checks the rules and the moves.
func (r *RecordReader) Next() (Record, error) {
	if r.done {
		return Record{}, io.EOF
	}
	d := draft{seen: make([]string, 0, 16), fields: make([]string, 0, movesPerLine)}
	var fault error
	var cutOff bool
	r.size, r.began = 0, 0
	for !r.done {
		line, err := r.readLine()
		key, rest := cutKey(line)
		if key == recordMagic && r.began != 0 && err == nil {
			r.header = line
			break
		}
		if key != "" && fault == nil {
			fault = r.take(&d, key, rest)
		}
		cutOff = err == errTooLarge || errors.Is(fault, ErrTooManyMoves)
		r.done = err != nil || cutOff
		if err != nil && err != io.EOF && fault == nil {
			fault = words.RecordFaultAt(r.number, err)
		}
	}
	switch {
	case cutOff:
		return Record{}, words.RecordRestUnread(fault)
	case fault != nil:
		return Record{}, fault
	case r.began == 0:
		return Record{}, ErrNoRecord
	}
	if err := d.finish(); err != nil {
		return Record{}, words.RecordIncomplete(r.began, err)
	}
	return d.Record, nil
}

func (r *RecordReader) take(d *draft, key, rest string) (err error) {
	if r.began == 0 {
		r.began, err = r.number, checkHeader(key, rest)
	} else {
		err = d.set(key, rest)
	}
	if err != nil {
		return words.RecordFaultAt(r.number, err)
	}
	return nil
}

func checkHeader(key, rest string) error {
	if strings.Contains(key, "\x00") {
		return fmt.Errorf("%w: %w", ErrNotRecord, textfile.ErrEncoding)
	} else if key != recordMagic {
		return words.RecordWrongFirstWord(ErrNotRecord, key)
	}
	word := strings.Join(splitWords(rest, 2), " ")
	switch version, err := strconv.ParseFloat(word, 64); {
	case err == nil && (version == 1 || version == recordVersion):
		return nil
	case err == nil && version > recordVersion:
		return words.RecordOfLaterVersion(word, recordVersion, ErrLaterVersion)
	}
	return errors.New(words.RecordBadVersion(word))
}

// readLine gives what it has read along with any error, and gives io.EOF only when that is nothing.
func (r *RecordReader) readLine() (string, error) {
	if header := r.header; header != "" {
		r.header = ""
		return header, nil
	}
	r.number++
	if r.source == nil {
		return r.cutLine()
	}
	var line bytes.Buffer
	for {
		part, err := r.source.ReadSlice('\n')
		r.size += len(part)
		if r.size > MaxRecordBytes {
			return line.String(), errTooLarge
		}
		if err == nil && line.Len() == 0 {
			return string(part), nil
		}
		line.Write(part)
		if err == io.EOF && line.Len() > 0 {
			return line.String(), nil
		}
		if err != bufio.ErrBufferFull {
			return line.String(), err
		}
	}
}

// cutLine is readLine for text in memory, which it need not copy.
func (r *RecordReader) cutLine() (line string, err error) {
	if r.text == "" {
		return "", io.EOF
	}
	line, r.text, _ = strings.Cut(r.text, "\n")
	r.size += len(line) + 1
	if r.size > MaxRecordBytes {
		return line, errTooLarge
	}
	return line, nil
}

// isSeparator is true of what stands between words, a spreadsheet's commas and quotes included.
func isSeparator(c rune) bool {
	if c > ',' && c != ';' {
		return c > unicode.MaxASCII && unicode.IsSpace(c)
	}
	return c == ' ' || c == ',' || c == ';' || c == '"' || unicode.IsSpace(c)
}

// cutKey splits a line after its first word. A blank line, a comment or a Markdown fence has no key.
func cutKey(line string) (key, rest string) {
	line, _, _ = strings.Cut(textfile.StripColours(line), "#")
	if strings.HasPrefix(line, "```") {
		return "", ""
	}
	key = strings.TrimLeftFunc(line, isSeparator)
	if end := strings.IndexFunc(key, isSeparator); end >= 0 {
		key, rest = key[:end], key[end:]
	}
	return strings.ToLower(strings.TrimSuffix(key, ":")), rest
}

// splitWords returns the first words of text, no more than most.
func splitWords(text string, most int) []string {
	fields := make([]string, 0, min(most, strings.Count(text, " ")))
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if len(fields) == most {
			break
		}
		fields = append(fields, word)
	}
	return fields
}
