package main

import (
	"encoding/binary"
	"errors"
	"go/version"
)

const (
	wasmHeaderBytes = 8
	codeSection     = 10
	dataSection     = 11
)

var errModule = errors.New("the engine is not laid out as Go's linker was known to lay it out")

// checkedGo is the release whose conventions the rewriting relies on. Not all of them show in a module: before
// raising it, check that only the branch table reads local 0, and which function names the runtime reads.
const checkedGo = "go1.26"

func shrinks(goVersion string) bool { return version.Lang(goVersion) == checkedGo }

// shrink rewrites a WebAssembly module from Go's linker so that it does the same and compresses better.
func shrink(module []byte) ([]byte, error) {
	in := reader{rest: module}
	out := append([]byte(nil), in.take(wasmHeaderBytes)...)
	for len(in.rest) > 0 {
		id := in.number()
		section := in.take(in.number())
		ok := true
		switch id {
		case codeSection:
			section, ok = shortenBranches(section)
		case dataSection:
			section, ok = joinData(section)
		}
		if !ok {
			return nil, errModule
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	if in.failed {
		return nil, errModule
	}
	return out, nil
}

// joinData makes the data one segment. Go's linker cuts it into tens of thousands, to skip
// runs of zeros; but zeros compress to nothing, and the offsets do not.
func joinData(section []byte) ([]byte, bool) {
	in := reader{rest: section}
	var memory []byte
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
	blanked := blankTracebacks(memory)
	joined := binary.AppendUvarint([]byte{1, 0, opConst, 0, opEnd}, uint64(len(memory)))
	return append(joined, memory...), blanked && !in.failed && len(in.rest) == 0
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
