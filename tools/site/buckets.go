package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The runtime finds a function from an address through a table of buckets, which is a fifth of the
// engine. In WebAssembly each function has 16, and they hold nothing but its number.
const bucketBytes, bucketShift = 20, 4

func bucket(i int) []byte {
	return binary.LittleEndian.AppendUint32(make([]byte, 0, bucketBytes), uint32(i>>bucketShift))[:bucketBytes]
}

// takeBuckets zeroes the table, and returns the body of a function that writes the same bytes back.
// It returns nil if there is no such table.
func takeBuckets(memory []byte) []byte {
	var head []byte
	for i := range 3 << bucketShift {
		head = append(head, bucket(i)...)
	}
	at := bytes.Index(memory, head)
	if at < 0 {
		return nil
	}
	count := 0
	for bytes.HasPrefix(memory[at+count*bucketBytes:], bucket(count)) {
		count++
	}
	clear(memory[at:][:count*bucketBytes])

	const typeI32, opTee, opStore, opLess, opAdd, opMultiply, opShiftRight = 0x7f, 0x22, 0x36, 0x49, 0x6a, 0x6c, 0x76
	i := []byte{opLocalGet, 0}
	return slices.Concat(
		[]byte{1, 1, typeI32, opLoop, noResult},
		i, constant(bucketBytes), []byte{opMultiply},
		i, constant(bucketShift), []byte{opShiftRight},
		binary.AppendUvarint([]byte{opStore, 0}, uint64(at)),
		i, constant(1), []byte{opAdd, opTee, 0},
		constant(count), []byte{opLess, opBrIf, 0, opEnd, opEnd},
	)
}

// withStart adds a function that runs when the module is instantiated. Go's linker adds none, and imports only functions.
func withStart(sections []section, body []byte) (with []section) {
	const typeFunction = 0x60
	var types, functions int
	for _, s := range sections {
		in := reader{rest: s.contents}
		count := in.number()
		add := func(entry []byte) {
			s.contents = slices.Concat(binary.AppendUvarint(nil, uint64(count+1)), in.rest, entry)
		}
		switch s.id {
		case typeSection:
			types = count
			add([]byte{typeFunction, 0, 0})
		case importSection:
			functions += count
		case functionSection:
			functions += count
			add(binary.AppendUvarint(nil, uint64(types)))
		case codeSection:
			add(appendSized(nil, body))
		}
		if with = append(with, s); s.id == exportSection {
			with = append(with, section{startSection, binary.AppendUvarint(nil, uint64(functions))})
		}
	}
	return with
}
