package packed

// Pruning is a set of the rules that docs/cartwheel-solver.md argues.
type Pruning uint

const (
	doubledCard Pruning = 1 << iota
	alikeCards
	waitingPlaces
	safeSpoke
	safeHub
	lastPulls
	buriedCards
	heapOrder
)

// PruningNames returns the rules' names, in the order of their bits.
func PruningNames() []string {
	return []string{"doubled-card", "alike-cards", "waiting-places", "safe-spoke", "safe-hub", "last-pulls", "buried-cards", "heap-order"}
}

func (g *Game) uses(rule Pruning) bool { return g.Off&rule == 0 }

// TellsAllCardsApart reports whether a rule that State.Same relies on is off, so that the rims must be compared too.
func (g *Game) TellsAllCardsApart() bool { return !g.uses(doubledCard | alikeCards) }
