package main

import "testing"

func TestSegmentsAreJoinedWithZerosBetween(t *testing.T) {
	const header, types = "\x00asm\x01\x00\x00\x00", "\x01\x01\x00"
	const module = header + types + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	const want = header + types + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	if got, err := shrink([]byte(module)); string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := shrink([]byte(module[:len(module)-1])); err == nil {
		t.Error("a module that was cut short was taken")
	}
}

// The engine that results is tested by playing it, in the static site's browser tests.
func TestOnlyForwardJumpsAndUnwindingAreRewritten(t *testing.T) {
	const (
		head    = "\x00" + "\x02\x40\x03\x40" + "\x02\x40\x02\x40\x02\x40" + "\x20\x00\x0e\x02\x00\x01\x02\x0b" // three pieces
		wide    = "\x42\x80\x80\x80\x80\x80\x80\x80\x80\x80\x7f"
		back    = "\x0b" + "\x41\x01\x21\x00\x0c\x01" // the second piece jumps to itself
		tail    = "\x0b\x0b\x00\x0b\x41\x01\x0b"
		call    = "\x10\x07\x0d\x03"
		forward = "\x04\x40\x41\x02\x21\x00\x0c\x03\x0b" // if, to the third piece
	)
	const want = head + wide + "\x10\x07\x04\x40\x41\x01\x0f\x0b" + "\x0d\x01" + back + tail
	if got, ok := shortenFunction([]byte(head + wide + call + forward + back + tail)); string(got) != want || !ok {
		t.Errorf("got % x, %v", got, ok)
	}
}
