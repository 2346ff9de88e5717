package gaps

import (
	"context"
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps/keyreason"
	"github.com/patience/patience/internal/games/internal/adapt"
)

func (*adviser) Ruin(s game.Sight, text string) finding.Finding {
	t := s.(*sight).Tableau
	move, err := gaps.ParseMove(text)
	if err != nil || move == gaps.Redeal {
		return finding.Finding{}
	}
	loss := solver.LossFinding(keyreason.After(t, move))
	if !loss.Found() {
		return finding.Finding{}
	}
	ruinous := keyreason.Trace(t, move)
	// The marks are drawn before the move, when its card has not yet come to the place where it sticks.
	if i := slices.Index(loss.Waits, ruinous.To); i >= 0 {
		loss.Waits[i] = ruinous.From
	}
	return finding.Finding{
		Fact:    finding.Ruins{Loss: loss.Fact},
		Drawing: finding.Drawing{Move: ruinous, Waits: loss.Waits, Wrong: []string{ruinous.Spelling}},
	}
}

// Blame names the card that had to wait, and any that the move left stuck.
func (c *gapsCoach) Blame(ctx context.Context, p game.Position, text string, win []string) finding.Finding {
	t := asGaps(p).Tableau
	move, _ := gaps.ParseMove(text)
	found := keyreason.Blame(ctx, t, move, adapt.ParsePlan(win, gaps.ParseMove))
	found.Fact = finding.Slip{InTheWin: found.Fact, Afterwards: solver.LossFinding(keyreason.After(t, move)).Fact}
	return found
}
