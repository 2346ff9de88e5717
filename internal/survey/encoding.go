package survey

import "strings"

// encoding is how a file stores an ASCII character. A survey goes on in the encoding
// that it finds, since Windows tools save as UTF-16 and a mixture could not be read.
type encoding struct {
	width int // of a code unit, in bytes
	low   int // which of those bytes holds the character
}

var utf8Text = encoding{width: 1}

// encodingOf judges as the reader does, by a byte-order mark or a first ASCII character.
func encodingOf(head string) encoding {
	switch {
	case head == "\xFF\xFE\x00\x00":
		return encoding{4, 0}
	case head == "\x00\x00\xFE\xFF":
		return encoding{4, 3}
	case strings.HasPrefix(head, "\xFE\xFF"), strings.HasPrefix(head, "\x00"):
		return encoding{2, 1}
	case strings.HasPrefix(head, "\xFF\xFE"), len(head) > 1 && head[1] == 0:
		return encoding{2, 0}
	}
	return utf8Text
}

func (e encoding) encode(ascii []byte) []byte {
	if e == utf8Text {
		return ascii
	}
	wide := make([]byte, e.width*len(ascii))
	for i, char := range ascii {
		wide[i*e.width+e.low] = char
	}
	return wide
}

// decode returns the first code unit.
func (e encoding) decode(text []byte) (unit rune) {
	for i, b := range text[:e.width] {
		unit |= rune(b) << (8 * max(i-e.low, e.low-i))
	}
	return unit
}
