package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The WebAssembly instructions that Go emits, as far as they are looked for or have operands.
const (
	opNop, opElse, opDrop, opSelect        = 0x01, 0x05, 0x1a, 0x1b
	opFirstNumeric, opLastNumeric          = 0x45, 0xc4
	opBlock, opLoop, opIf, opEnd           = 0x02, 0x03, 0x04, 0x0b
	opBr, opBrIf, opBrTable                = 0x0c, 0x0d, 0x0e
	opReturn, opCall, opCallIndirect       = 0x0f, 0x10, 0x11
	opLocalGet, opLocalSet                 = 0x20, 0x21
	opGlobalSet                            = 0x24
	opFirstLoad, opLastStore               = 0x28, 0x3e
	opMemorySize, opConst, opConst64       = 0x3f, 0x41, 0x42
	opFloat32, opFloat64, opPrefix         = 0x43, 0x44, 0xfc
	lastTruncation, memoryCopy, memoryFill = 7, 10, 11 // after opPrefix
	noResult                               = 0x40
)

// unwinding ends a function that can be left to unwind the stack.
var unwinding = []byte{opEnd, opConst, 1, opEnd}

func shortenBranches(section []byte) ([]byte, bool) {
	in := reader{rest: section}
	count := in.number()
	out := binary.AppendUvarint(nil, uint64(count))
	for range count {
		body, ok := shortenFunction(in.take(in.number()))
		if !ok {
			return nil, false
		}
		out = appendSized(out, body)
	}
	return out, !in.failed && len(in.rest) == 0
}

// shortenFunction rewrites the two kinds of branch whose operands compress worst. Go lays a function out as
//
//	block                                     to unwind the stack
//	  loop
//	    block block … local.get 0 br_table    to the piece of code that local 0 numbers
//	    end piece end piece …
//	end i32.const 1
//
// A jump sets local 0 and goes round the loop, but one that goes forward can leave its piece's block directly.
// Each call is followed by a branch to the outermost block, whose depth varies; a return is the same everywhere.
func shortenFunction(body []byte) ([]byte, bool) {
	in := reader{rest: body}
	for range in.number() {
		in.number()
		in.take(1)
	}
	locals := body[:len(body)-len(in.rest)]
	unwinds := bytes.HasSuffix(body, unwinding)

	var (
		done        = make([]instruction, 2) // never too short to look back in
		depth       int                      // how many blocks are open
		pieces      []int                    // for each value of local 0, the depth of the block that its piece follows
		returns     bool                     // a branch to the outermost block has been made a return
		loop, ahead int                      // the depth of the loop, and of the innermost of its blocks that is still open
	)
	for len(in.rest) > 0 {
		next, last, before := in.instruction(), done[len(done)-1], done[len(done)-2]
		switch next.op {
		case opBlock, opIf:
			depth++
		case opLoop:
			if depth++; loop == 0 {
				loop = depth
			}
			unwinds = unwinds && depth > 1
		case opBrTable:
			if pieces == nil && before.op == opBlock && last.op == opLocalGet && last.operands[0] == 0 {
				for _, label := range next.operands {
					pieces = append(pieces, depth-label)
				}
				ahead = depth
			}
		case opBrIf:
			if unwinds && depth-next.operands[0] == 1 {
				returns, next = true, instruction{code: []byte{opIf, noResult, opConst, 1, opReturn, opEnd}}
			}
		case opBr:
			jumps := pieces != nil && depth-next.operands[0] == loop && before.op == opConst && last.op == opLocalSet && last.operands[0] == 0
			if jumps && before.operands[0] < len(pieces) && pieces[before.operands[0]] <= ahead {
				done, next = done[:len(done)-2], branch(opBr, depth-pieces[before.operands[0]])
			}
		case opEnd:
			if depth--; depth == 0 && returns && !bytes.Equal(in.rest, unwinding[1:]) {
				return nil, false
			}
			ahead = min(ahead, depth)
			if before.op == opIf && before.operands[0] == noResult && last.op == opBr && last.operands[0] > 0 {
				done, next = done[:len(done)-2], branch(opBrIf, last.operands[0]-1)
			}
		}
		done = append(done, next)
	}
	out := bytes.Clone(locals)
	for _, each := range done {
		out = append(out, each.code...)
	}
	return out, !in.failed && depth == -1
}

type instruction struct {
	op       byte
	operands []int // read as unsigned
	code     []byte
}

func branch(op byte, label int) instruction {
	return instruction{op, []int{label}, binary.AppendUvarint([]byte{op}, uint64(label))}
}

func (r *reader) instruction() instruction {
	start := r.rest
	op, count := r.take(1)[0], 0
	switch {
	case op == opBrTable:
		count = min(r.number(), len(r.rest)) + 1
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		count = 2
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opConst:
		count = 1
	case op == opConst64: // may be too wide for number
		r.take(slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 }) + 1)
	case op == opFloat32:
		r.take(4)
	case op == opFloat64:
		r.take(8)
	case op == opPrefix:
		sub := r.number()
		count = map[int]int{memoryCopy: 2, memoryFill: 1}[sub]
		r.failed = r.failed || count == 0 && sub > lastTruncation
	case op <= opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect, op >= opFirstNumeric && op <= opLastNumeric:
	default: // its operands would be taken for instructions
		r.failed = true
	}
	operands := make([]int, count)
	for i := range operands {
		operands[i] = r.number()
	}
	return instruction{op, operands, start[:len(start)-len(r.rest)]}
}
