package main

import (
	"bytes"
	"encoding/binary"
)

// readData returns the memory that a data section describes.
func readData(section []byte) (memory []byte, ok bool) {
	in := reader{rest: section}
	for range in.number() {
		// Each is: memory 0, a constant offset, then its bytes. An offset is signed but never negative, so it reads as unsigned.
		if in.number() != 0 || in.number() != opConst {
			return nil, false
		}
		offset := in.number()
		if in.number() != opEnd {
			return nil, false
		}
		data := in.take(in.number())
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return memory, !in.failed && len(in.rest) == 0
}

// writeData skips only long runs of zeros. Go's linker skips short ones too, in tens of
// thousands of segments; but zeros compress to nothing, and the offsets do not.
func writeData(memory []byte) []byte {
	longRun := make([]byte, 1024)
	var count uint64
	var segments []byte
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, longRun)
		segments = append(append(segments, 0), constant(len(memory)-len(rest))...)
		segments = appendSized(append(segments, opEnd), data)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, count), segments...)
}
