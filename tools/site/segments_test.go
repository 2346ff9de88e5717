package main

import "testing"

func TestSegmentsAreJoinedWithZerosBetween(t *testing.T) {
	const header, types = "\x00asm\x01\x00\x00\x00", "\x01\x01\x00"
	const module = header + types + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	const want = header + types + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	if got, err := joinSegments([]byte(module)); string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := joinSegments([]byte(module[:len(module)-1])); err == nil {
		t.Error("a module that was cut short was taken")
	}
}
