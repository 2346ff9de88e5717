package gaps

import (
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/method"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps/keyreason"
	"github.com/patience/patience/internal/games/internal/adapt"
)

var _ game.GainFinder = (*gapsPosition)(nil)

// NearestGain goes on by the method where a line stops short, as that of a hint for a player alone does.
func (p *gapsPosition) NearestGain(line []string, mostMoves int) finding.Gain {
	moves := adapt.ParsePlan(line, gaps.ParseMove)
	if redeal := slices.Index(moves, gaps.Redeal); redeal >= 0 {
		moves = moves[:redeal]
	}
	end, err := p.now.Replay(moves)
	if len(moves) == 0 || err != nil {
		return finding.Gain{}
	}
	if len(moves) == len(line) {
		rest, _ := method.Printed().PlayTableau(end.Tableau)
		moves = append(moves, rest...)
	}
	return keyreason.NearestGain(p.now.Tableau, moves, mostMoves)
}
