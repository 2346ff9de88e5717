package main

import (
	"encoding/binary"
	"errors"
	"go/version"
)

const (
	wasmHeaderBytes = 8

	typeSection, importSection, functionSection = 1, 2, 3
	exportSection, startSection                 = 7, 8
	codeSection, dataSection                    = 10, 11
)

var errModule = errors.New("the engine is not laid out as Go's linker was known to lay it out")

// checkedGo is the release whose conventions the rewriting relies on. Not all of them show in a module: before
// raising it, check that only the branch table reads local 0, and which function names the runtime reads.
const checkedGo = "go1.26"

func shrinks(goVersion string) bool { return version.Lang(goVersion) == checkedGo }

type section struct {
	id       int
	contents []byte
}

// shrink rewrites a WebAssembly module from Go's linker so that it does the same, and is quicker to fetch and to load.
func shrink(module []byte) ([]byte, error) {
	in := reader{rest: module}
	out := append([]byte(nil), in.take(wasmHeaderBytes)...)
	var sections []section
	var filler []byte
	for len(in.rest) > 0 {
		id := in.number()
		contents, ok := in.take(in.number()), true
		switch id {
		case codeSection:
			contents, ok = shortenBranches(contents)
		case dataSection:
			var memory []byte
			memory, ok = readData(contents)
			ok = ok && blankTracebacks(memory)
			filler = takeBuckets(memory)
			contents = writeData(memory)
		}
		if !ok {
			return nil, errModule
		}
		sections = append(sections, section{id, contents})
	}
	if in.failed {
		return nil, errModule
	}
	if filler != nil {
		sections = withStart(sections, filler)
	}
	for _, s := range sections {
		out = appendSized(append(out, byte(s.id)), s.contents)
	}
	return out, nil
}

func appendSized(out, contents []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(contents))), contents...)
}

// constant is the instruction i32.const. Its number is signed, so the last byte must leave the sign bit clear.
func constant(n int) []byte {
	code := []byte{opConst}
	for ; n >= 0x40; n >>= 7 {
		code = append(code, byte(n)|0x80)
	}
	return append(code, byte(n))
}

type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		size = len(r.rest) + 1
	}
	r.take(size)
	return int(value)
}

func (r *reader) take(size int) (taken []byte) {
	if size > len(r.rest) {
		r.rest, r.failed = nil, true
		return nil
	}
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}
