package history

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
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

// forkID returns the ID of one of the forks of the game that id belongs to, counted from 0.
// It reports false if the game can have no such fork.
func forkID(id string, fork int) (string, bool) {
	if i := strings.LastIndex(id, forkMark); i >= 0 && record.ValidID(id[:i]) {
		if n, err := strconv.Atoi(id[i+len(forkMark):]); err == nil && 2 <= n && n <= maxForks {
			id = id[:i]
		}
	}
	if fork > 0 {
		id += forkMark + strconv.Itoa(fork+1)
	}
	return id, fork < maxForks && record.ValidID(id)
}

// forkIDs yields the IDs that the forks of a game may have, in order.
func forkIDs(id string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for fork := 0; ; fork++ {
			next, possible := forkID(id, fork)
			if !possible || !yield(next) {
				return
			}
		}
	}
}

// sameGame reports whether two records that share an ID are copies of one game.
// A real layout can be corrected, so the moment at which such a game began stands for it.
func sameGame(a, b record.Record) bool {
	bothReal := a.Real && b.Real && a.Game == b.Game && !a.Puzzle.Is() && !b.Puzzle.Is()
	return a.StartIdentity() == b.StartIdentity() || bothReal && !a.Started.IsZero() && a.Started.Equal(b.Started)
}

// withCopy returns the forks of a game once r is among its copies, in an order that their moves fix.
func withCopy(forks []record.Record, r record.Record) []record.Record {
	shared := r
	proofs := record.Pool(r.Proofs)
	for _, fork := range forks {
		shared.Absorb(fork)
		proofs = record.Pool(proofs, fork.Proofs)
		if !fork.Started.IsZero() && fork.Started.Before(shared.Started) {
			shared.Started = fork.Started
		}
	}
	shared.Proofs = record.Proofs{}
	shared.Result = record.Result{} // a result stays with the fork that reached it
	forks = slices.Clone(forks)
	if !slices.ContainsFunc(forks, func(fork record.Record) bool { return supersedes(fork, r) }) {
		forks = slices.DeleteFunc(forks, func(fork record.Record) bool { return includes(r, fork) })
		forks = append(forks, r)
	}
	for i := range forks {
		fork := &forks[i]
		fork.Absorb(shared)
		fork.Started = shared.Started
		// Another copy's proofs of real cards may be from before a correction.
		if !fork.Real && !reflect.DeepEqual(record.Pool(fork.Proofs), proofs) {
			fork.Proofs = proofs
		}
	}
	slices.SortFunc(forks, func(a, b record.Record) int { return cmp.Or(slices.Compare(a.Line(), b.Line()), compareSaves(a, b)) })
	return forks
}

// supersedes is includes, with the later save preferred where each includes the other.
func supersedes(r, other record.Record) bool {
	return includes(r, other) && (!includes(other, r) || compareSaves(r, other) >= 0)
}

func compareSaves(r, other record.Record) int {
	return cmp.Or(cmp.Compare(r.Revision, other.Revision), r.Updated.Compare(other.Updated),
		cmp.Compare(len(r.Moves), len(other.Moves)), slices.Compare(r.Line(), other.Line()))
}

// includes reports whether r has every line of play that another copy of its game
// has, dropped ones too, and as good a result.
func includes(r, other record.Record) bool {
	// A real game that has all the moves of a lost copy, but not its loss, has had a card corrected.
	if other.Result.Improves(r.Result) && (!r.Real || other.Result.Outcome == game.Won) {
		return false
	}
	if r.Real && r.Identity() != other.Identity() && compareSaves(r, other) < 0 {
		return false // it lacks the correction of the layout
	}
	played := everyLine(r)
	for hash := range everyLine(other) {
		if !played[hash] {
			return false
		}
	}
	return true
}
