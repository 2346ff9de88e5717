package batch

import "runtime/debug"

const (
	// A thread is not worth starting with less memory than this.
	leastSolverMemory = 8 << 20
	playerMemory      = 64 << 20

	// What the process needs beside its searches: the runtime, garbage, and results waiting their turn.
	headroom = 16 << 20
)

// HoldMemory has the garbage collector keep the whole process close to a budget
// that its searches share, until restore is called.
func HoldMemory(budget int64) (restore func()) {
	before := debug.SetMemoryLimit(-1)
	if extra := budget/20 + headroom; budget < before-extra {
		debug.SetMemoryLimit(budget + extra)
	}
	return func() { debug.SetMemoryLimit(before) }
}
