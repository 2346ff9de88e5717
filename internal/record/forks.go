package record

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/game"
)

// A game that was played on in two places has two forks, kept as ID and ID--2. A copy is
// dropped only for one that includes it, and inclusion is transitive, so the forks that
// remain do not depend on the order in which copies arrive. A copy that is dropped may
// know of help or time that no other does. Which forks would have included it cannot be
// told later, so all of them share such things.
const (
	forkMark = "--"
	maxForks = 16 // any more become games of their own, so that an import's work stays linear
)

// ForkIDs returns the IDs that the forks of a game may have, in order.
func ForkIDs(id string) []string {
	if i := strings.LastIndex(id, forkMark); i >= 0 && ValidID(id[:i]) {
		if n, err := strconv.Atoi(id[i+len(forkMark):]); err == nil && 2 <= n && n <= maxForks {
			id = id[:i]
		}
	}
	ids := []string{id}
	for n := 2; n <= maxForks; n++ {
		if fork := id + forkMark + strconv.Itoa(n); ValidID(fork) {
			ids = append(ids, fork)
		}
	}
	return ids
}

// withCopy returns the forks of a game once r is among its copies, in an order that their moves fix.
func withCopy(forks []Record, r Record) []Record {
	shared, proofs := r, pooled(r.Proofs)
	for _, fork := range forks {
		shared.absorb(fork)
		proofs = pooled(proofs, fork.Proofs)
		if !fork.Started.IsZero() && fork.Started.Before(shared.Started) {
			shared.Started = fork.Started
		}
	}
	shared.Proofs, shared.Result = Proofs{}, Result{} // a result stays with the fork that reached it
	forks = slices.Clone(forks)
	if !slices.ContainsFunc(forks, func(fork Record) bool { return fork.supersedes(r) }) {
		forks = append(slices.DeleteFunc(forks, r.Includes), r)
	}
	for i := range forks {
		forks[i].absorb(shared)
		forks[i].Started = shared.Started
		if !reflect.DeepEqual(pooled(forks[i].Proofs), proofs) {
			forks[i].Proofs = proofs
		}
	}
	slices.SortFunc(forks, func(a, b Record) int { return cmp.Or(slices.Compare(a.line(), b.line()), a.compareSaves(b)) })
	return forks
}

// pooled joins proofs in an order of their own, so that which came first does not show.
func pooled(all ...Proofs) (pool Proofs) {
	var p Proofs
	for _, more := range all {
		p = Proofs{Wins: append(p.Wins, more.Wins...), Lost: append(p.Lost, more.Lost...), Open: append(p.Open, more.Open...), Keys: append(p.Keys, more.Keys...)}
	}
	slices.SortFunc(p.Wins, func(a, b Win) int {
		return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.Shown, b.Shown), slices.Compare(a.Moves, b.Moves))
	})
	slices.SortFunc(p.Keys, func(a, b Key) int {
		return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Nodes, b.Nodes), slices.Compare(a.Words, b.Words))
	})
	slices.Sort(p.Lost)
	slices.Sort(p.Open)
	pool.absorb(p)
	return pool
}

// supersedes is Includes, with the later save preferred where each includes the other.
func (r Record) supersedes(other Record) bool {
	return r.Includes(other) && (!other.Includes(r) || r.compareSaves(other) >= 0)
}

func (r Record) compareSaves(other Record) int {
	return cmp.Or(cmp.Compare(r.Revision, other.Revision), r.Updated.Compare(other.Updated),
		cmp.Compare(len(r.Moves), len(other.Moves)), slices.Compare(r.line(), other.line()))
}

// Includes reports whether r has every line of play that another copy of its game
// has, dropped ones too, and as good a result.
func (r Record) Includes(other Record) bool {
	if other.Result.Outcome != r.Result.Outcome && (r.Result.Outcome == "" || other.Result.Outcome == game.Won) {
		return false
	}
	played := r.everyLine()
	for hash := range other.everyLine() {
		if !played[hash] {
			return false
		}
	}
	return true
}

// everyLine hashes every beginning of every line of play that a record remembers.
func (r Record) everyLine() map[uint64]bool {
	line, all := lineHashes(r), map[uint64]bool{}
	for _, hash := range line {
		all[hash] = true
	}
	for _, branch := range slices.Backward(r.Dropped) {
		if branch.After >= len(line) {
			continue
		}
		line = line[:branch.After+1]
		for _, move := range branch.Moves {
			hash := extendHash(line[len(line)-1], move)
			line, all[hash] = append(line, hash), true
		}
	}
	return all
}

// lineHashes hashes every beginning of a record's line, from the empty one to the whole.
func lineHashes(r Record) []uint64 {
	hashes := []uint64{fnvOffset}
	for i, move := range r.line() {
		hashes = append(hashes, extendHash(hashes[i], move))
	}
	return hashes
}

// This is FNV-1a, which hash/fnv cannot take up again from an earlier value.
const fnvOffset, fnvPrime = 14695981039346656037, 1099511628211

func extendHash(hash uint64, move string) uint64 {
	for _, c := range []byte(move + " ") {
		hash = (hash ^ uint64(c)) * fnvPrime
	}
	return hash
}
