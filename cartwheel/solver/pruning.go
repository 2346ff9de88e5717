package solver

import (
	"github.com/patience/patience/cartwheel/internal/packed"
	"github.com/patience/patience/internal/pruning"
)

// PruningRules returns the names of the rules by which a search leaves positions out.
// A later release may have others.
func PruningRules() []string { return packed.PruningNames() }

// Disable makes later searches go without the named rules, and with all the others.
// That checks a proof by another route: it changes no verdict, but can make one far slower.
func (s *Solver) Disable(rules []string) error {
	off, err := pruning.Parse(PruningRules(), rules)
	if err == nil {
		s.game.Off = packed.Pruning(off)
	}
	return err
}
