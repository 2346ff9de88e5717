// Package search holds what the solvers share: the limits that they are given
// and the answers that they return.
package search

import "time"

// Verdict says whether a position can be won. The zero value is not a verdict.
type Verdict string

const (
	// Winnable comes with moves that have been replayed to a win.
	Winnable Verdict = "winnable"
	// Unwinnable is a proof that no moves win.
	Unwinnable Verdict = "unwinnable"
	// Unknown means that a limit stopped the search first, or that there was no game to search.
	Unknown Verdict = "unknown"
)

// DefaultMemory is the memory that a search may use when Limits names none.
const DefaultMemory = 1 << 30

// Limits bounds one search. With no Time and one thread, a search gives the same
// answer on every machine; Memory can stop it but never changes its course.
type Limits struct {
	Time   time.Duration // zero or less means no limit
	Nodes  int64         // zero or less means no limit
	Memory int64         // in bytes; zero or less means DefaultMemory
	// Threads is the most goroutines that may work on this one search; less than 2 means one.
	// A search with Nodes and no Time always uses one, so that its answer repeats.
	Threads int
}

// Limit names what stopped a search.
type Limit string

// The reasons for an Unknown verdict.
const (
	TimeLimit   Limit = "time"
	NodeLimit   Limit = "nodes"
	MemoryLimit Limit = "memory"
	Cancelled   Limit = "cancelled"
)

// Result is a solver's answer, in a game's own type of move.
type Result[Move any] struct {
	Verdict Verdict
	Moves   []Move // a win, when the verdict is Winnable
	Stopped Limit  // empty unless the verdict is Unknown
	Nodes   int64  // positions reached
	Elapsed time.Duration
}
