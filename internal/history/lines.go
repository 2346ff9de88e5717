package history

import (
	"slices"

	"github.com/patience/patience/internal/record"
)

// everyLine hashes every beginning of every line of play that a record remembers.
func everyLine(r record.Record) map[uint64]bool {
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
			line = append(line, hash)
			all[hash] = true
		}
	}
	return all
}

// lineHashes hashes every beginning of a record's line, from the empty one to the whole.
func lineHashes(r record.Record) []uint64 {
	hashes := []uint64{fnvOffset}
	for i, move := range r.Line() {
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

// covers reports whether all of other's moves were, at some time, r's line of play.
func covers(r, other record.Record) bool {
	line := lineHashes(other)
	return everyLine(r)[line[len(line)-1]]
}

// lineIndex gives, for the hash of a line of play, a game that passes through it and one that ends there.
type lineIndex struct{ through, ending map[uint64]string }

func (x *lineIndex) add(r record.Record) {
	hashes := lineHashes(r)
	for _, hash := range hashes {
		x.through[hash] = r.ID
	}
	x.ending[hashes[len(hashes)-1]] = r.ID
}

func (x *lineIndex) near(r record.Record) (ids []string) {
	hashes := lineHashes(r)
	if id, found := x.through[hashes[len(hashes)-1]]; found {
		ids = append(ids, id)
	}
	for _, hash := range hashes {
		if id, found := x.ending[hash]; found {
			ids = append(ids, id)
		}
	}
	return ids
}
