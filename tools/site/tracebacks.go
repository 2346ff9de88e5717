package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// functionTable begins the table that the runtime keeps of its functions, in the format of Go 1.20 and later.
var functionTable = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// The offsets of fields in the runtime's _func.
const (
	nameField, stackField, fileField, lineField = 4, 16, 20, 24
	dataCountField, unitField, startLineField   = 28, 32, 36
	dataFields                                  = 44
)

// blankTracebacks zeroes what only a printed traceback reads: files, lines, and the names of functions.
// A panic in the engine keeps its message. The runtime looks for some names in runtime and reflect, so those stay.
// It reports false unless there is just one table.
func blankTracebacks(memory []byte) bool {
	if bytes.Count(memory, functionTable) != 1 {
		return false
	}
	table := memory[bytes.Index(memory, functionTable):]
	header := func(field int) int { return int(binary.LittleEndian.Uint64(table[8*field:])) }
	count, names, units, values, functions := header(1), header(4), header(5), header(7), header(8)
	word := func(at int) int { return int(binary.LittleEndian.Uint32(table[at:])) }

	// All is cleared, and then what is still wanted is put back.
	was := slices.Clone(table[:functions])
	clear(table[names:functions])
	keepValues := func(offset int) {
		if from := values + offset; offset != 0 {
			copy(table[from:], was[from:from+valuesLength(was[from:])])
		}
	}
	for i := range count {
		f := functions + word(functions+8*i+4)
		keepValues(word(f + stackField))
		for data := range word(f + dataCountField) {
			keepValues(word(f + dataFields + 4*data))
		}
		blank := []int{fileField, lineField, unitField, startLineField, nameField}
		from := names + word(f+nameField)
		if name, _, _ := bytes.Cut(was[from:], []byte{0}); bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.")) {
			copy(table[from:units], name)
			blank = blank[:len(blank)-1]
		}
		for _, field := range blank {
			clear(table[f+field:][:4])
		}
	}
	return true
}

// valuesLength measures a table of values by program counter: pairs of numbers, until a later pair would begin with 0.
func valuesLength(data []byte) int {
	in := reader{rest: data}
	for first := true; in.number() != 0 || first; first = false {
		in.number()
	}
	return len(data) - len(in.rest)
}
