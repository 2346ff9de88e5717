package record

import (
	"maps"
	"slices"
)

// Records returns every game, the oldest first.
func (s MemoryStorage) Records() []Record {
	return slices.SortedFunc(maps.Values(s), func(a, b Record) int { return a.Summary().Compare(b.Summary()) })
}
