package plaintext

import "strings"

// Units is how a text stores an ASCII character.
type Units struct {
	Width int // of a code unit, in bytes
	low   int // which of those bytes holds the character
}

// Bytes is the Units of UTF-8 and Windows-1252.
var Bytes = Units{Width: 1}

var (
	utf16Little, utf16Big = Units{2, 0}, Units{2, 1}
	utf32Little, utf32Big = Units{4, 0}, Units{4, 3}
)

// UnitsOf judges a text's first four bytes by the byte order mark or, without one, by the zero half of an ASCII character.
func UnitsOf(head string) Units {
	switch {
	case head == "\xFF\xFE\x00\x00":
		return utf32Little
	case head == "\x00\x00\xFE\xFF":
		return utf32Big
	case strings.HasPrefix(head, "\xFE\xFF"), strings.HasPrefix(head, "\x00"):
		return utf16Big
	case strings.HasPrefix(head, "\xFF\xFE"), len(head) > 1 && head[1] == 0:
		return utf16Little
	}
	return Bytes
}

// Encode widens ASCII text.
func (u Units) Encode(ascii []byte) []byte {
	if u == Bytes {
		return ascii
	}
	wide := make([]byte, u.Width*len(ascii))
	for i, char := range ascii {
		wide[i*u.Width+u.low] = char
	}
	return wide
}

// First returns a text's first code unit.
func (u Units) First(text []byte) (unit rune) {
	for i, b := range text[:u.Width] {
		unit |= rune(b) << (8 * max(i-u.low, u.low-i))
	}
	return unit
}
