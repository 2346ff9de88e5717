package analysis

import (
	"context"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// methodProbeShare is the fraction of a budget that goes to trying the method's move in a review.
const methodProbeShare = 10

// methodsRescue finds the rule by which the method would have kept the win that a known move gave up.
// It finds nothing unless a win after the method's move is proved.
func (s *stage) methodsRescue(ctx context.Context) finding.Finding {
	if fate := s.fate(); fate != finding.LostByMove && fate != finding.RedealtWinnable {
		return finding.Finding{}
	}
	p := s.positions[s.won]
	move, why := s.coach.Method(s.coach.See(p), game.Bare(s.moves[s.won]))
	step, err := p.Play(move)
	if !why.Found() || err != nil {
		return finding.Finding{}
	}
	_, carried := s.carry(p, move, s.solution)
	if !carried && s.coach.Probe(ctx, step.After, s.coach.Budget()/methodProbeShare).Verdict != search.Winnable {
		return finding.Finding{}
	}
	why.Move = p.Trace(move)
	return why
}
