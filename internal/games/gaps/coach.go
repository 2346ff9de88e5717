package gaps

import (
	"context"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/search"
)

// gapsCoach hands on only tableaux, which hold nothing of a coming redeal.
type gapsCoach struct {
	adviser
	solver adapt.Lazy[solver.Solver]
	probes adapt.Probes[gaps.Tableau, gaps.Move]
}

func (Game) NewCoach() game.Coach { return new(gapsCoach) }

func (c *gapsCoach) See(p game.Position) game.Sight { return &sight{asGaps(p).Tableau} }

func (c *gapsCoach) Grade(ctx context.Context, start game.Position) game.Difficulty {
	return adapt.GradeScale{EasyFrom: 72, MediumFrom: 24}.Grade(coach.Ease(ctx, asGaps(start).Tableau))
}

func (Game) Chances(p game.Position) finding.Chances { return chancesOf(asGaps(p).Tableau) }

func chancesOf(t gaps.Tableau) finding.Chances {
	return finding.Chances{Solo: coach.ChanceSolo(t), Coached: coach.Chance(t)}
}

func (c *gapsCoach) Scope(p game.Position) game.Scope {
	return game.Scope{Stage: p.(*gapsPosition).redealsMade(), Final: asGaps(p).RedealsLeft() == 0, Unit: finding.Tableau}
}

func (c *gapsCoach) Probe(ctx context.Context, p game.Position, nodes int64) search.Result[string] {
	return c.probes.Ask(ctx, asGaps(p).Tableau, nodes, c.solver.Get().SolveTableau)
}

func (c *gapsCoach) Budget() int64 { return 1_000_000 }
