package gaps

import (
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
)

func (s *gapsSolver) PruningRules() []string       { return solver.PruningRules() }
func (s *gapsSolver) Disable(rules []string) error { return s.solver.Disable(rules) }

// WhyLost speaks of the tableau, which is the whole reason only when no redeal is left, or can be seen.
func (s *gapsSolver) WhyLost(p game.Position) finding.Fact {
	if now := asGaps(p); now.RedealsLeft() == 0 || p.Setup().Real {
		return solver.LossFinding(now.Tableau).Fact
	}
	return nil
}
