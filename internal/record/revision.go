package record

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

// ValidID reports whether id can name a game, and so a file on any system.
func ValidID(id string) bool {
	return 8 <= len(id) && len(id) <= 64 && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

func spellID(n uint64) string { return fmt.Sprintf("%016x", n) }

// Revise returns what to store when r is saved. Stored is what is already kept under r's ID, or nil.
// If someone else has saved moves there that r lacks, r becomes a game of its own, with a new ID.
func Revise(r Record, stored *Record, now time.Time) Record {
	switch {
	case r.ID == "", stored != nil && !r.mayReplace(*stored):
		r.ID = spellID(rand.Uint64())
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

func (r Record) mayReplace(stored Record) bool {
	// Two machines can each reach the same revision, but not in the same microsecond.
	current := r.Revision == stored.Revision && r.Updated.Equal(stored.Updated)
	line := stored.line()
	return r.Key() == stored.Key() && (current || sharedMoves(r.line(), line) == len(line))
}

// absorb keeps what another copy of the game knows and r does not.
func (r *Record) absorb(other Record) {
	if other.Result.improves(r.Result) {
		r.Result = other.Result
	}
	r.Help = withHelp(r.Help, other.Help...)
	r.Played = max(r.Played, other.Played)
	r.Verdict = cmp.Or(r.Verdict, other.Verdict)
	r.Daily = cmp.Or(r.Daily, other.Daily)
	r.Difficulty = cmp.Or(r.Difficulty, other.Difficulty)
	if r.Started.IsZero() {
		r.Started = other.Started
	}
}

// covers reports whether all of other's moves were, at some time, r's line of play.
func (r Record) covers(other Record) bool {
	line := other.line()
	shared := sharedMoves(r.line(), line)
	for i := len(r.Dropped) - 1; i >= 0 && shared < len(line); i-- {
		if branch := r.Dropped[i]; shared >= branch.After {
			shared = branch.After + sharedMoves(branch.Moves, line[branch.After:])
		}
	}
	return shared == len(line)
}

func sharedMoves(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
