// Package pruning reads the names of a solver's pruning rules.
package pruning

import (
	"fmt"
	"slices"
	"strings"
)

// Parse returns the named rules as a set, in which bit i stands for known[i].
func Parse(known, names []string) (set uint, err error) {
	for _, name := range names {
		i := slices.Index(known, name)
		if i < 0 {
			return 0, fmt.Errorf("no pruning rule is called %.40q; choose from %s", name, strings.Join(known, ", "))
		}
		set |= 1 << i
	}
	return set, nil
}
