package plaintext

import (
	"bufio"
	"encoding/binary"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// A decoder reads one character.
type decoder func(*bufio.Reader) (rune, error)

// detect waits for more than has arrived only where the first byte may begin a byte order mark.
func detect(r *bufio.Reader) (decode decoder, wide bool, err error) {
	first, err := r.Peek(1)
	if err != nil {
		return nil, false, err
	}
	size := min(r.Buffered(), 4)
	if first[0] == 0 || first[0] >= 0xFE {
		size = 4
	}
	peeked, _ := r.Peek(size) // a failure comes back at the next read
	switch UnitsOf(string(peeked)) {
	case utf32Little:
		return utf32In(binary.LittleEndian), true, nil
	case utf32Big:
		return utf32In(binary.BigEndian), true, nil
	case utf16Little:
		return utf16In(binary.LittleEndian), true, nil
	case utf16Big:
		return utf16In(binary.BigEndian), true, nil
	}
	return utf8OrWindows, false, nil
}

// windows1252 holds the characters from 0x80 to 0x9F. The rest of that code page is Latin-1.
const windows1252 = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ"

func utf8OrWindows(r *bufio.Reader) (rune, error) {
	c, size, err := r.ReadRune()
	if err != nil || c != utf8.RuneError || size != 1 {
		return c, err
	}
	_ = r.UnreadRune() // cannot fail straight after ReadRune
	b, err := r.ReadByte()
	if b < 0xA0 {
		return []rune(windows1252)[b&0x1F], err
	}
	return rune(b), err
}

func utf16In(order binary.ByteOrder) decoder {
	return func(r *bufio.Reader) (rune, error) {
		unit, err := take(r, 2)
		if unit == nil {
			return utf8.RuneError, err
		}
		c := rune(order.Uint16(unit))
		if !utf16.IsSurrogate(c) {
			return c, nil
		}
		if unit, err = take(r, 2); unit == nil {
			return utf8.RuneError, err
		}
		return utf16.DecodeRune(c, rune(order.Uint16(unit))), nil
	}
}

func utf32In(order binary.ByteOrder) decoder {
	return func(r *bufio.Reader) (rune, error) {
		unit, err := take(r, 4)
		if unit == nil {
			return utf8.RuneError, err
		}
		return rune(order.Uint32(unit)), nil
	}
}

// take consumes one code unit. Part of one, at the end of the input, gives nil and no error.
func take(r *bufio.Reader, size int) ([]byte, error) {
	unit, err := r.Peek(size)
	_, _ = r.Discard(len(unit)) // they are in the buffer
	switch {
	case err == nil:
		return unit, nil
	case err == io.EOF && len(unit) > 0:
		return nil, nil
	}
	return nil, err
}
