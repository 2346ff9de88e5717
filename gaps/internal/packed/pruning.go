package packed

// Pruning is a set of the rules that docs/gaps-solver.md argues.
type Pruning uint

const (
	pooledRows Pruning = 1 << iota // the other rules are built on this one
	reachTest
	commutingMoves
	sleepSets
)

// PruningNames returns the rules' names, in the order of their bits.
func PruningNames() []string {
	return []string{"pooled-rows", "reach-test", "commuting-moves", "sleep-sets"}
}
