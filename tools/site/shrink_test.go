package main

import (
	"strings"
	"testing"
)

// emptyTable is a function table with no functions.
var emptyTable = string(functionTable) + strings.Repeat("\x00", 64)

const moduleHead = "\x00asm\x01\x00\x00\x00" + "\x01\x01\x00"

func sized(contents string) string { return string([]byte{byte(len(contents))}) + contents }

func TestSegmentsAreJoinedWithZerosBetween(t *testing.T) {
	module := moduleHead + "\x0b" + sized("\x02"+"\x00\x41\x05\x0b"+sized(emptyTable)+"\x00\x41\x01\x0b"+sized("ab"))
	want := moduleHead + "\x0b" + sized("\x01"+"\x00\x41\x01\x0b"+sized("ab\x00\x00"+emptyTable))
	if got, err := shrink([]byte(module)); string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := shrink([]byte(module[:len(module)-1])); err == nil {
		t.Error("a module that was cut short was taken")
	}
}

func TestLongRunsOfZerosAreLeftOut(t *testing.T) {
	memory := strings.Repeat("\x00", 64) + "a\x00b" + strings.Repeat("\x00", 8125) + "c"
	// Offsets 64 and 8192 each take one more byte than they would unsigned.
	const want = "\x02" + "\x00\x41\xc0\x00\x0b\x03a\x00b" + "\x00\x41\x80\xc0\x00\x0b\x01c"
	written := writeData([]byte(memory))
	if read, ok := readData(written); string(written) != want || string(read) != memory || !ok {
		t.Errorf("got %q", written)
	}
}

func TestWhatIsNotUnderstoodIsRefused(t *testing.T) {
	code := func(body string) string { return "\x0a" + sized("\x01"+sized("\x00"+body)) }
	data := func(memory string) string { return "\x0b" + sized("\x01\x00\x41\x00\x0b"+sized(memory)) }
	for name, section := range map[string]string{
		"a tail call":                code("\x12\x01\x0b"),
		"a table instruction":        code("\xfc\x10\x00\x0b"),
		"work after the outer block": code("\x02\x40\x0d\x00\x0b" + "\x10\x07" + "\x02\x40\x0b\x41\x01\x0b"),
		"a later function table":     data("\xf2" + emptyTable[1:]),
		"two function tables":        data(emptyTable + string(functionTable)),
	} {
		if _, err := shrink([]byte(moduleHead + section)); err != errModule {
			t.Errorf("%s: got %v", name, err)
		}
	}
	const loop = "\x00" + "\x03\x40\x0d\x00" + "\x0b\x41\x01\x0b"
	if got, ok := shortenFunction([]byte(loop)); string(got) != loop || !ok {
		t.Errorf("a branch to an outermost loop became % x, %v", got, ok)
	}
	if !shrinks("go1.26.8") || shrinks("go1.27rc1") || shrinks("devel go1.27-1234567") {
		t.Error("only the release that was checked is to be rewritten")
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
