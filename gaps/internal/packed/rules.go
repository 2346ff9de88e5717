package packed

// Pruning is a set of the rules that docs/gaps-solver.md argues.
type Pruning uint

const (
	pooledTwos Pruning = 1 << iota
	reachTest
	commutingMoves
	sleepSets
)

// PruningNames returns the rules' names, in the order of their bits.
func PruningNames() []string {
	return []string{"pooled-twos", "reach-test", "commuting-moves", "sleep-sets"}
}
