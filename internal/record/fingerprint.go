package record

import (
	"hash/fnv"
	"strconv"
)

// Fingerprint names the position in view, so that what was said of one position is never shown beside another.
func (t *Table) Fingerprint() string {
	digest := fnv.New64a()
	digest.Write([]byte(t.Setup().Identity()))
	for _, move := range t.Moves() {
		digest.Write([]byte(" " + move))
	}
	return strconv.FormatUint(digest.Sum64(), 36)
}

// DescribeLastMove says what the move that led to the position in view did.
func (t *Table) DescribeLastMove() string {
	return t.PositionAt(t.MoveCount() - 1).Describe(t.LastMove())
}
