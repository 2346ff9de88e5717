package record

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

// ValidID reports whether id can name a game, and so a file on any system.
func ValidID(id string) bool {
	return 8 <= len(id) && len(id) <= 64 && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

func formatID(n uint64) string { return fmt.Sprintf("%016x", n) }

// Revise returns what to store when r is saved. Stored is what is already kept under r's ID, or nil.
// If someone else has saved moves there that r lacks, r becomes a game of its own, with a new ID.
func Revise(r Record, stored *Record, now time.Time) Record {
	switch {
	case r.ID == "", stored != nil && !r.MayReplace(*stored):
		r.ID = formatID(rand.Uint64())
	case stored != nil && r.Real && r.follows(*stored):
		// It has all that is stored, less whatever a corrected card has made untrue.
	case stored != nil:
		r.absorb(*stored)
		r.Revision = max(r.Revision, stored.Revision)
	}
	r.Revision = min(r.Revision+1, maxCount)
	r.Updated = now.UTC().Truncate(time.Microsecond)
	if r.Started.IsZero() {
		r.Started = r.Updated
	}
	return r
}

// follows reports whether r was made from that very save.
// Two machines can each reach the same revision, but not in the same microsecond.
func (r Record) follows(stored Record) bool {
	return r.Revision == stored.Revision && r.Updated.Equal(stored.Updated)
}

// MayReplace reports whether saving r over the stored copy would lose none of its moves.
func (r Record) MayReplace(stored Record) bool {
	line := stored.line()
	if r.follows(stored) {
		return r.Key() == stored.Key() || r.Real && stored.Real // a real layout can be corrected
	}
	return r.Key() == stored.Key() && sharedMoves(r.line(), line) == len(line)
}

// absorb keeps what another copy of the game knows and r does not.
func (r *Record) absorb(other Record) {
	if other.Result.improves(r.Result) {
		r.Result = other.Result
	}
	r.Help = withHelp(r.Help, other.Help...)
	r.Played = max(r.Played, other.Played)
	r.Puzzle.Misses = max(r.Puzzle.Misses, other.Puzzle.Misses)
	// Of two that are set, max keeps the same one in either order.
	r.Verdict = max(r.Verdict, other.Verdict)
	r.Daily = max(r.Daily, other.Daily)
	r.Difficulty = max(r.Difficulty, other.Difficulty)
	r.Proofs.absorb(other.Proofs)
	if r.Started.IsZero() {
		r.Started = other.Started
	}
}

func sharedMoves(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
