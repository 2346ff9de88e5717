// Package order sorts with one copy of the algorithm. Go compiles slices.SortFunc anew
// for each type of element, and each copy adds 7 KB to the static site's download.
package order

import "sort"

// Sort is slices.SortFunc, and returns the slice.
func Sort[T any](all []T, compare func(a, b T) int) []T {
	sort.Slice(all, func(i, j int) bool { return compare(all[i], all[j]) < 0 })
	return all
}
