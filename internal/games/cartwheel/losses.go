package cartwheel

import (
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
)

func (s *wheelSolver) PruningRules() []string       { return solver.PruningRules() }
func (s *wheelSolver) Disable(rules []string) error { return s.solver.Disable(rules) }

func (s *wheelSolver) WhyLost(p game.Position) finding.Fact {
	return solver.LossFinding(asWheel(p)).Fact
}
