package cartwheel

import (
	"context"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/search"
)

// wheelCoach hints from the wheel alone. Its probes look at the pack, and Scope says so.
type wheelCoach struct {
	adviser
	solver adapt.Lazy[solver.Solver]
	probes adapt.Probes[cartwheel.Position, cartwheel.Move]
}

func (Game) NewCoach() game.Coach { return new(wheelCoach) }

func (c *wheelCoach) See(p game.Position) game.Sight { return &sight{asWheel(p).Wheel} }

func (c *wheelCoach) Grade(ctx context.Context, start game.Position) game.Difficulty {
	return adapt.GradeScale{EasyFrom: 90, MediumFrom: 20}.Grade(coach.Ease(ctx, asWheel(start)))
}

func (c *wheelCoach) Scope(p game.Position) game.Scope {
	w := p.(*wheelPosition)
	scope := game.Scope{Final: true, Unit: finding.Game, Hidden: w.hidesPack()}
	if scope.Hidden {
		scope.Caveat = w.caveat()
	}
	return scope
}

// hidesPack reports whether the order of the pack is a secret. That of the last card is none, nor that of a last pair of twins.
func (p *wheelPosition) hidesPack() bool {
	if p.blind || p.now.PackLeft() > 2 {
		return true
	}
	return p.now.PackLeft() == 2 && p.now.Unseen()[0] != p.now.Unseen()[1]
}

func (c *wheelCoach) Probe(ctx context.Context, p game.Position, nodes int64) search.Result[string] {
	if real := p.(*wheelPosition); real.blind {
		return real.blindVerdict()
	}
	return c.probes.Ask(ctx, asWheel(p), nodes, c.solver.Get().Solve)
}

func (c *wheelCoach) Budget() int64 { return 500_000 }
