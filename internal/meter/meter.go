// Package meter holds a search to its limits, cheaply enough to ask at every node.
package meter

import (
	"context"
	"math"
	"runtime"
	"time"

	"github.com/patience/patience/search"
)

// The clock and the context are looked at once in this many nodes.
const pollEvery = 1024

// Meter counts the nodes of one search and remembers which limit ended it.
type Meter struct {
	ctx      context.Context
	limits   search.Limits
	started  time.Time
	nodes    int64
	nextPoll int64
	stopped  search.Limit
}

// Start begins to meter a search.
func Start(ctx context.Context, limits search.Limits) Meter {
	if limits.Nodes > 0 && limits.Time <= 0 {
		limits.Threads = 1
	}
	if limits.Nodes <= 0 {
		limits.Nodes = math.MaxInt64
	}
	if limits.Memory <= 0 {
		limits.Memory = search.DefaultMemory
	}
	return Meter{ctx: ctx, limits: limits, started: time.Now()}
}

// Spend counts one node, or reports false if the search must stop instead.
func (m *Meter) Spend() bool {
	if m.nodes >= m.nextPoll && !m.poll() {
		return false
	}
	m.nodes++
	return true
}

// Charge counts nodes that have been spent, and reports whether the limits allowed them.
func (m *Meter) Charge(nodes int64) bool {
	if !m.poll() {
		return false
	}
	if nodes > m.limits.Nodes-m.nodes {
		m.nodes = m.limits.Nodes
		return m.poll()
	}
	m.nodes += nodes
	return true
}

func (m *Meter) poll() bool {
	switch {
	case m.stopped != "":
	case m.ctx.Err() != nil:
		m.stopped = search.Cancelled
	case m.nodes >= m.limits.Nodes:
		m.stopped = search.NodeLimit
	case m.limits.Time > 0 && time.Since(m.started) >= m.limits.Time:
		m.stopped = search.TimeLimit
	default:
		m.nextPoll = min(m.nodes+pollEvery, m.limits.Nodes)
	}
	return m.stopped == ""
}

// Allow reports whether the search may hold that many bytes, and stops it if not.
func (m *Meter) Allow(bytes int64) bool {
	if bytes > m.limits.Memory && m.stopped == "" {
		m.stopped, m.nextPoll = search.MemoryLimit, 0
	}
	return bytes <= m.limits.Memory
}

// Hold sets bytes aside for the rest of the search, and stops it if they are too many.
func (m *Meter) Hold(bytes int64) {
	m.Allow(bytes)
	m.limits.Memory -= bytes
}

// HalfSpent reports whether half the nodes or half the time has gone.
func (m *Meter) HalfSpent() bool {
	return m.nodes >= m.limits.Nodes/2 || m.limits.Time > 0 && time.Since(m.started) >= m.limits.Time/2
}

// Memory returns the bytes that the search may hold.
func (m *Meter) Memory() int64 { return m.limits.Memory }

// Threads returns how many goroutines the search may use. More than there are cores would only delay a cancel.
func (m *Meter) Threads() int { return min(max(m.limits.Threads, 1), runtime.GOMAXPROCS(0)) }

// Nodes returns the nodes spent so far.
func (m *Meter) Nodes() int64 { return m.nodes }

// Stopped reports whether a limit has been reached.
func (m *Meter) Stopped() bool { return m.stopped != "" }

// Conclude gives the answer of a search that has ended. One that found no win
// is a proof only if no limit cut it short.
func Conclude[Move any](m *Meter, won bool, moves []Move) search.Result[Move] {
	result := search.Result[Move]{Verdict: search.Unwinnable, Nodes: m.nodes, Elapsed: time.Since(m.started)}
	switch {
	case won:
		result.Verdict, result.Moves = search.Winnable, moves
	case m.Stopped():
		result.Verdict, result.Stopped = search.Unknown, m.stopped
	}
	return result
}
